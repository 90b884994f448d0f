"""One pass through the deck: dealing, moving cards, and counting the result."""

from collections.abc import Sequence

from .cards import Card
from .moves import Move, Pile, lay_out
from .position import Position, Stage
from .results import Log, RoundResult
from .rules import Rules
from .scoring import Earned, Tally

_new = object.__new__


class Round:
    """The whole state of a round, hidden cards too. It trusts that its moves are legal."""

    __slots__ = ("awards", "captured", "hands", "is_over", "last_capturer", "position",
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
        self.shuffle = shuffle
        self.captured: list[tuple[Card, ...]] = [()] * sides
        self.sweeps = [0] * sides
        self.awards: tuple[Earned, ...] = ()
        self.set_aside: tuple[Card, ...] = ()
        self.last_capturer: int | None = None
        self.is_over = False
        table = plan[0].table(shuffle)
        stage = Stage(players, sides, number, 1, len(plan), scores)
        self._deal(rules, stage, table, (), rules._sums.packing.key(table), None)

    def copy(self) -> Round:
        twin = _new(Round)
        twin.position = self.position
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
        stage = self.position.stage
        return self.position.rules._plan(stage.players)[stage.deal - 1].end

    def apply(self, move: Move) -> None:
        here = self.position
        rules, stage, seat = here.rules, here.stage, here.seat
        table, piles, key = here.table, here.piles, here._key
        card, action, loose, touched, _ = move
        weights = rules._weights

        hand = here.hand
        place = hand.index(card)
        hands = self.hands
        hands[seat] = hand[:place] + hand[place + 1 :]
        event = action
        if action == "trail":
            table += (card,)
            key += weights[card]
        else:
            rest = list(table)
            for taken in loose:
                rest.remove(taken)
                key -= weights[taken]
            table = tuple(rest)
            if action == "build":
                piles = _without(piles, touched, self._pile(move))
            else:
                side = seat % stage.sides
                if touched:
                    piles = _without(piles, touched)
                    self.captured[side] += move.cards
                else:
                    self.captured[side] += (card, *loose)
                self.last_capturer = seat
                if not (table or piles):
                    self.sweeps[side] += 1
                    event = "sweep"  # type: ignore[assignment]
        earned: tuple[Earned, ...] = ()
        if rules._awards_on[event]:
            earned = here.awards(move)
            self.awards += earned

        log = (here._log, seat, move, here.table, here.piles, earned)
        seat = (seat + 1) % len(hands)
        if hands[seat] or stage.deal == stage.deals:
            self.is_over = not hands[seat]
            position = _new(Position)
            self.position = position._set(rules, stage, seat, hands[seat], table, piles, key, log)
            return
        if rules.setup.between_deals:
            table = self._set_aside(rules, table)
            key = rules._sums.packing.key(table)
        players, sides, number, deal, deals, scores = stage
        stage = tuple.__new__(Stage, (players, sides, number, deal + 1, deals, scores))
        self._deal(rules, stage, table, piles, key, log)

    def tally(self, earlier: Sequence[RoundResult]) -> Tally:
        """What the round would be counted from now. The leftovers are in it once it is over."""
        cards = self.captured.copy()
        side = None if self.last_capturer is None else self.last_capturer % len(cards)
        if self.is_over and side is not None and self._keeps_leftovers:
            cards[side] += self._leftovers()
        return Tally(cards, self.awards, side, earlier)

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
            tuple(map(sum, zip(here.stage.scores, points, strict=True))),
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

    def _deal(
        self,
        rules: Rules,
        stage: Stage,
        table: tuple[Card, ...],
        piles: tuple[Pile, ...],
        key: int,
        log: Log,
    ) -> None:
        shuffle, leader = self.shuffle, stage.leader
        hands = [take(shuffle) for take in rules._plan(stage.players)[stage.deal - 1].hands]
        self.hands = hands[-leader:] + hands[:-leader]
        position = _new(Position)
        self.position = position._set(rules, stage, leader, hands[0], table, piles, key, log)

    def _pile(self, build: Move) -> Pile:
        rules, locked = self.position.rules, False
        for lock in rules._locks:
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


def _without(piles: Sequence[Pile], gone: Sequence[Pile], *added: Pile) -> tuple[Pile, ...]:
    rest = [*piles, *added]
    for pile in gone:
        rest.remove(pile)
    return lay_out(rest) if rest else ()
