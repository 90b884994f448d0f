"""The search for ways to split cards into groups of one value. It sees counts, never cards."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count

from .offers import Groups
from .packing import Packing

_UNREACHABLE = 1 << 30


class Grouping:
    """What `wanted` allows among the cards that `counts` describes.

    Every search takes the highest card that is still undecided and tries each group that could
    hold it. High cards fit the fewest groups, so dead ends show early.
    """

    def __init__(self, packing: Packing, wanted: Groups, counts: int) -> None:
        self._packing = packing
        self._wanted = wanted
        self._counts = counts
        self._groups = packing.groups(counts, wanted.value, wanted.size)
        self._led_by: list[list[int]] = [[] for _ in packing.kinds]
        for group in self._groups:
            self._led_by[self._top(group)].append(group)
        self._starts = [0]
        if wanted.gap:
            room = wanted.size and wanted.size - 1
            self._starts = packing.groups(counts, wanted.gap, room)
        self._demands: list[tuple[int, int, tuple[int, ...]]] | None = None

    def selections(self, *, largest_first: bool = False) -> Iterator[int]:
        """Each set of counts that one move may use, once, and only as it is asked for."""
        wanted = self._wanted
        found = set() if wanted.optional else {0}
        if not (largest_first or wanted.exhaustive):
            # Single groups come first: a rule against big captures soon finds a move to pass.
            for small in self._starts if wanted.gap else [0, *self._groups]:
                if small not in found:
                    found.add(small)
                    yield small
        for taken, used in self._search(largest_first):
            if taken not in found and self._is_complete(self._counts - taken, used):
                found.add(taken)
                yield taken

    def splits(self, *, fewest: int = 0) -> bool:
        """Whether all the cards split into groups, with at least `fewest` of them."""
        most = self._wanted.most
        if not self._counts:
            return self._wanted.optional and not self._wanted.gap and not fewest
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

    def _search(self, largest_first: bool) -> Iterator[tuple[int, int]]:
        """Depth first or, for the largest first, A* on the number of cards left behind."""
        most, width = self._wanted.most, self._packing.width
        must_clear = self._wanted.exhaustive and not most
        frontier: list[tuple[int, int, int, int, int, int]] = []
        seen = set()
        newest_first = count(0, -1)

        def visit(rest: int, taken: int, used: int, left: int) -> None:
            state = (rest, taken, used if most else 0)
            if state not in seen:
                seen.add(state)
                cost = left + self._least_left(rest) if largest_first else 0
                heappush(frontier, (cost, next(newest_first), rest, taken, used, left))

        for start in reversed(self._starts):
            visit(self._counts - start, start, 1 if start else 0, 0)
        while frontier:
            _, _, rest, taken, used, left = heappop(frontier)
            if not rest:
                yield taken, used
                continue
            top = self._top(rest)
            lower = rest & (1 << top * width) - 1
            if not (must_clear and self._holds_group(self._counts - taken - lower)):
                visit(lower, taken, used, left + (rest >> top * width))
            if used != most:
                for group in reversed(self._fitting(self._led_by[top], rest)):
                    visit(rest - group, taken + group, used + 1, left)

    def _is_complete(self, left: int, used: int) -> bool:
        wanted = self._wanted
        if not (wanted.exhaustive and wanted.most):
            return True
        return used == wanted.most or not self._holds_group(left)

    def _choices(self, rest: int) -> list[int]:
        """The groups to try for the highest card, when no card may be left."""
        groups = self._fitting(self._led_by[self._top(rest)], rest)
        if groups and not self._wanted.size:
            # One card that completes the group is never worse than several with the same sum.
            kinds = list(self._packing.unpack(groups[0]))
            is_plain = all(len(self._packing.kinds[kind]) == 1 for kind, _ in kinds)
            if is_plain and sum(cards for _, cards in kinds) <= 2:
                return groups[:1]
        return groups

    def _top(self, counts: int) -> int:
        return (counts.bit_length() - 1) // self._packing.width

    def _fitting(self, groups: list[int], counts: int) -> list[int]:
        guards = self._packing.guards
        guarded = counts | guards
        return [group for group in groups if guarded - group & guards == guards]

    def _holds_group(self, counts: int) -> bool:
        return bool(self._fitting(self._groups, counts))

    def _least_left(self, rest: int) -> int:
        """A lower bound on the cards that no grouping of `rest` can use.

        A card above half the value needs a group of its own, filled with smaller cards. What
        remains of those must come to a multiple of the value.
        """
        value, full = self._wanted.value, self._packing.full
        supply = total = left = 0
        open_choices: list[tuple[int, ...]] = []
        for need, shift, choices in self._demands or self._list_demands():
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

    def _list_demands(self) -> list[tuple[int, int, tuple[int, ...]]]:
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
        self._demands = [entry[1:] for entry in sorted(entries)]
        return self._demands
