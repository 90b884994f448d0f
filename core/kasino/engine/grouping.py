"""The search for ways to split cards into groups of one value. It sees counts, never cards."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import count

from .offers import Groups
from .sums import Sums

_UNREACHABLE = 1 << 30
# Proving which capture is the largest can take any time, so the search stops at this many states,
# or sooner where many groups make each one slow.
MOST_STATES = 20_000


class Grouping:
    """What `wanted` allows among the cards that `counts` describes."""

    def __init__(self, sums: Sums, wanted: Groups, counts: int) -> None:
        self._sums, self._packing = sums, sums.packing
        self._wanted = wanted
        self._counts = counts
        self._groups: Sequence[int] = sums.groups_among(counts, wanted.value, wanted.size)
        self._starts: Sequence[int] = (0,)
        if wanted.gap:
            self._starts = sums.groups_among(counts, wanted.gap, wanted.size and wanted.size - 1)

    def selections(self, *, deep_first: bool = False) -> Iterator[int]:
        """Each set of counts that one move may use, once, and only as it is asked for.

        Moves with few groups come first, so that a rule against big captures soon finds one to
        pass. Where a move must take everything, going deep first finds one at once.
        """
        wanted, guards = self._wanted, self._packing.guards
        most, exhaustive = wanted.most, wanted.exhaustive
        # With no limit on groups, there is no need to tell apart how many were used.
        step = 1 if most else 0
        queue = deque([(start, step if start else 0, self._groups) for start in self._starts])
        take = queue.pop if exhaustive or deep_first else queue.popleft
        seen, found = set(), set() if wanted.optional else {0}
        guarded = self._counts | guards
        while queue:
            taken, used, groups = take()
            rest = guarded - taken
            if rest == guards or used == most:
                groups = ()
            else:
                groups = [group for group in groups if rest - group & guards == guards]
            if not (exhaustive and groups) and taken not in found:
                found.add(taken)
                yield taken
            for group in groups:
                if (state := (taken + group, used + step)) not in seen:
                    seen.add(state)
                    queue.append((taken + group, used + step, groups))

    def splits(self, *, fewest: int = 0) -> bool:
        """Whether all the cards split into groups, with at least `fewest` of them."""
        most = self._wanted.most
        if not self._counts:
            return self._wanted.optional and not self._wanted.gap and not fewest
        if self._counts in self._groups and not self._wanted.gap and fewest <= 1:
            return True
        stack = [(self._counts - start, 1 if start else 0) for start in self._starts]
        seen = set(stack)
        while stack:
            rest, used = stack.pop()
            if not rest and used >= fewest:
                return True
            if not rest or used == most or self._least_left(rest):
                continue
            for group in reversed(self._choices(rest)):
                state = (rest - group, used + 1 if most else 0)
                if state not in seen:
                    seen.add(state)
                    stack.append(state)
        return False

    def largest_first(self) -> Iterator[int]:
        """The same selections, found by A* on the number of cards that they leave behind.

        If that search grows too large, the rest follow in only a rough order.
        """
        wanted, width = self._wanted, self._packing.width
        most, must_clear = wanted.most, wanted.exhaustive and not wanted.most
        frontier: list[tuple[int, int, int, int, int, int]] = []
        seen, found = set(), set() if wanted.optional else {0}
        newest_first = count(0, -1)

        def visit(rest: int, taken: int, used: int, left: int) -> None:
            if (state := (rest, taken, used if most else 0)) not in seen:
                seen.add(state)
                cost = left + self._least_left(rest)
                heappush(frontier, (cost, next(newest_first), rest, taken, used, left))

        for start in reversed(self._starts):
            visit(self._counts - start, start, 1 if start else 0, 0)
        while frontier:
            if len(seen) * (1 + len(self._groups) // 300) > MOST_STATES:
                rough = self.selections(deep_first=True)
                yield from (taken for taken in rough if taken not in found)
                return
            _, _, rest, taken, used, left = heappop(frontier)
            if not rest:
                is_done = not wanted.exhaustive or used == most
                if taken not in found and (is_done or not self._holds_group(self._counts - taken)):
                    found.add(taken)
                    yield taken
                continue
            top = self._top(rest)
            lower = rest & (1 << top * width) - 1
            if not (must_clear and self._holds_group(self._counts - taken - lower)):
                visit(lower, taken, used, left + (rest >> top * width))
            if used != most:
                for group in reversed(self._holding_top(rest)):
                    visit(rest - group, taken + group, used + 1, left)

    def _holding_top(self, rest: int) -> list[int]:
        """The groups for the highest card. It fits the fewest, so dead ends show early."""
        return self._fitting(self._led_by.get(self._top(rest), ()), rest)

    @cached_property
    def _led_by(self) -> dict[int, list[int]]:
        """The groups by their highest kind, fewest cards first."""
        led_by: dict[int, list[int]] = {}
        for group in sorted(self._groups, key=self._packing.size):
            led_by.setdefault(self._top(group), []).append(group)
        return led_by

    def _choices(self, rest: int) -> list[int]:
        """The groups to try for the highest card, when no card may be left."""
        groups = self._holding_top(rest)
        if groups and not self._wanted.size:
            # One card that completes the group is never worse than several with the same sum.
            kinds = list(self._packing.unpack(groups[0]))
            is_plain = all(len(self._packing.kinds[kind]) == 1 for kind, _ in kinds)
            if is_plain and sum(cards for _, cards in kinds) <= 2:
                return groups[:1]
        return groups

    def _top(self, counts: int) -> int:
        return (counts.bit_length() - 1) // self._packing.width

    def _fitting(self, groups: Sequence[int], counts: int) -> list[int]:
        guards = self._packing.guards
        guarded = counts | guards
        return [group for group in groups if guarded - group & guards == guards]

    def _holds_group(self, counts: int) -> bool:
        wanted = self._wanted
        return bool(self._sums.usable[wanted.value, wanted.size][counts])

    def _least_left(self, rest: int) -> int:
        """A lower bound on the cards that no grouping of `rest` can use.

        A card above half the value needs a group of its own, filled with smaller cards. What
        remains of those must come to a multiple of the value.
        """
        value, full = self._wanted.value, self._packing.full
        supply = total = left = 0
        open_choices: list[tuple[int, ...]] = []
        for need, shift, choices in self._demands:
            if not (cards := rest >> shift & full):
                continue
            if need > 0:
                served = min(cards, supply // need)
                supply -= served * need
                left += cards - served
            else:
                supply -= cards * need
            if len(choices) == 1:
                total += cards * choices[0]
            else:
                open_choices += [choices] * cards
        if left:
            return left
        totals = {total % value}
        for choices in open_choices:
            totals = {(total + choice) % value for total in totals for choice in choices}
        return 0 if 0 in totals else 1

    @cached_property
    def _demands(self) -> list[tuple[int, int, tuple[int, ...]]]:
        """What each kind needs from smaller cards (or gives, if negative), in order of size."""
        value, packing = self._wanted.value, self._packing
        grouped = 0
        for group in self._groups:
            grouped |= group
        entries = []
        for kind, _ in packing.unpack(self._counts):
            shift = kind * packing.width
            choices = tuple(choice for choice in packing.kinds[kind] if choice <= value)
            small = [choice for choice in choices if 2 * choice <= value]
            if not grouped >> shift & packing.full:
                rank, need = _UNREACHABLE, _UNREACHABLE
            elif small:
                rank, need = small[0], -small[-1]
            else:
                rank = need = value - choices[-1]
            entries.append((rank, need, shift, choices))
        return [entry[1:] for entry in sorted(entries)]
