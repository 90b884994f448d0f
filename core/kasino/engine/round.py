"""One pass through the deck: dealing, moving cards, and counting the result."""

from collections.abc import Sequence
from operator import add

from .cards import Card
from .moves import Move, Pile, lay_out, new_tuple
from .position import Position, Stage
from .referee import earned_by
from .results import RoundResult
from .rules import Rules
from .scoring import Earned, Tally

_new = object.__new__


class Round:
    """The whole state of a round, hidden cards too. It trusts that its moves are legal."""

    __slots__ = ("_plan", "awards", "captured", "hands", "is_over", "last_capturer", "position",
                 "set_aside", "shuffle", "sweeps")  # fmt: skip

    position: Position
    hands: list[tuple[Card, ...]]

    def __init__(
        self,
        rules: Rules,
        players: int,
        number: int,
        scores: tuple[int, ...],
        shuffle: tuple[Card, ...],
    ) -> None:
        sides, plan = len(scores), rules._plan(players)
        self._plan = plan
        self.shuffle = shuffle
        self.captured: list[tuple[Card, ...]] = [()] * sides
        self.sweeps = [0] * sides
        self.awards: tuple[Earned, ...] = ()
        self.set_aside: tuple[Card, ...] = ()
        self.last_capturer: int | None = None
        self.is_over = False
        table = plan[0].table(shuffle)
        stage = new_tuple(Stage, (players, sides, number, 1, len(plan), scores))
        hand, key = self._deal(0, stage.leader), rules._book.packing.key(table)
        self.position = _new(Position)._set(rules, stage, stage.leader, hand, table, (), key, None)

    def copy(self) -> Round:
        twin = _new(Round)
        twin.position = self.position
        twin._plan = self._plan
        twin.shuffle = self.shuffle
        twin.hands = self.hands.copy()
        twin.captured = self.captured.copy()
        twin.sweeps = self.sweeps.copy()
        twin.awards = self.awards
        twin.set_aside = self.set_aside
        twin.last_capturer = self.last_capturer
        twin.is_over = self.is_over
        return twin

    @property
    def dealt(self) -> int:
        """How many cards have left the stock."""
        return self._plan[self.position.stage.deal - 1].end

    def apply(self, move: Move) -> None:
        here = self.position
        rules, seat, piles = here.rules, here.seat, here.piles
        card = move[0]
        event: str = move[1]
        if event == "trail":
            table = (*here.table, card)
            key = here._key + rules._weights[card]
        else:
            rest, key = [*here.table], here._key
            for taken in move[2]:
                rest.remove(taken)
                key -= rules._weights[taken]
            table = (*rest,)
            if piles or event == "build":
                piles = self._piles_after(move)
            if event == "capture":
                side = seat % len(self.captured)
                self.captured[side] += move.cards if move[3] else (card, *move[2])
                self.last_capturer = seat
                if not (table or piles):
                    self.sweeps[side] += 1
                    event = "sweep"
        earned = earned_by(here, move, event) if event in rules._awards_on else ()
        if earned:
            self.awards += earned
        log = (here._log, seat, move, here.table, here.piles, earned)

        hands, hand = self.hands, [*here.hand]
        hand.remove(card)
        hands[seat] = (*hand,)
        seat = (seat + 1) % len(hands)
        self.position = _new(Position)._set(
            rules, here.stage, seat, hands[seat], table, piles, key, log
        )
        if not hands[seat]:
            self._finish_deal()

    def _finish_deal(self) -> None:
        # Nobody has seen the new position yet, so it can still be changed.
        here = self.position
        players, sides, number, deal, deals, scores = here.stage
        if deal == deals:
            self.is_over = True
            return
        if here.rules.setup.between_deals:
            here.table = self._set_aside(here.rules, here.table)
            here._key = here.rules._book.packing.key(here.table)
        here.stage = new_tuple(Stage, (players, sides, number, deal + 1, deals, scores))
        here.hand = self._deal(deal, here.seat)

    def tally(self, earlier: Sequence[RoundResult]) -> Tally:
        """What the round would be counted from now. The leftovers are in it once it is over."""
        cards = self.captured.copy()
        side = None if self.last_capturer is None else self.last_capturer % len(cards)
        if self.is_over and side is not None and self._keeps_leftovers:
            cards[side] += self._leftovers()
        return new_tuple(Tally, (cards, self.awards, side, earlier))

    def result(self, earlier: Sequence[RoundResult]) -> RoundResult:
        here = self.position
        tally = self.tally(earlier)
        lines = here.rules.score(tally)
        nothing = (0,) * here.stage.sides
        points = tuple(map(sum, zip(nothing, *[line.points for line in lines], strict=True)))
        return RoundResult(
            here.stage.round,
            lines,
            points,
            tuple(map(add, here.stage.scores, points, strict=True)),
            tally.cards,
            tuple(self.sweeps),
            self._leftovers(),
            tally.last_capturer if self._keeps_leftovers else None,
            here._log,
        )

    @property
    def _keeps_leftovers(self) -> bool:
        return self.position.rules.setup.leftovers_to_last_capturer

    def _leftovers(self) -> tuple[Card, ...]:
        cards = self.position.table + self.set_aside
        for pile in self.position.piles:
            cards += pile.cards
        return cards

    def _deal(self, index: int, leader: int) -> tuple[Card, ...]:
        """Give every player new cards, and return the leader's."""
        shuffle = self.shuffle
        self.hands = [pick(shuffle) for pick in self._plan[index].hands[leader]]
        return self.hands[leader]

    def _piles_after(self, move: Move) -> tuple[Pile, ...]:
        if move.action == "capture" and not move.piles:
            return self.position.piles
        piles = [*self.position.piles]
        for pile in move.piles:
            piles.remove(pile)
        if move.action == "build":
            piles.append(self._pile(move))
        return lay_out(piles)

    def _pile(self, build: Move) -> Pile:
        rules, locked = self.position.rules, False
        for lock in rules._book.locks:
            try:
                locked |= bool(lock.test(build))
            except Exception as error:
                raise rules._failure(lock, error) from error
        return Pile(build.value, tuple(sorted(build.cards)), self.position.seat, locked)

    def _set_aside(self, rules: Rules, table: tuple[Card, ...]) -> tuple[Card, ...]:
        rest = list(table)
        for rule in rules.setup.between_deals:
            try:
                for card in rule.pick(tuple(rest)):
                    rest.remove(card)
                    self.set_aside += (card,)
            except Exception as error:
                raise rules._failure(rule, error) from error
        return tuple(rest)
