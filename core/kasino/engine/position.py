"""One player's hand before one table: the place where moves are listed and checked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, islice
from typing import NamedTuple

from .cards import Card, parse_cards, spell
from .errors import IllegalMoveError, NotationError, PluginError
from .moves import Move, Pile
from .notation import OWNERS, parse_move, parse_table, spell_pile
from .offers import Offer
from .refusals import check_presence, diagnose, reason_against
from .results import Log, Turn, unroll
from .rules import Rules
from .scoring import Earned

# Skips the generated constructor of a named tuple, which costs as much again.
_new_tuple = tuple.__new__


class Stage(NamedTuple):
    """How far the match has come. Rounds and deals count from 1."""

    players: int
    sides: int
    round: int
    deal: int
    deals: int
    scores: tuple[int, ...]

    @property
    def is_last_deal(self) -> bool:
        return self.deal == self.deals

    @property
    def leader(self) -> int:
        """The seat that plays first in this round."""
        return (self.round - 1) % self.players


class Position:
    """What the player to move sees. It never changes: each turn has a new one."""

    __slots__ = ("_key", "_listed", "_log", "_offers", "hand", "piles", "rules", "seat", "stage",
                 "table")  # fmt: skip

    rules: Rules
    stage: Stage
    seat: int
    hand: tuple[Card, ...]
    table: tuple[Card, ...]
    piles: tuple[Pile, ...]
    _key: int
    _log: Log
    _offers: Sequence[Offer] | None
    _listed: Sequence[Move]

    def __init__(
        self, rules: Rules, table: str = "", hand: str = "", *, players: int | None = None
    ) -> None:
        """A typed position, with seat 0 to move in the first deal."""
        loose, piles = parse_table(table)
        held = parse_cards(hand)
        check_copies(rules, [*loose, *held, *chain.from_iterable(pile.cards for pile in piles)])
        if not held:
            raise NotationError("the hand has no cards")
        has_partner = any(pile.owner == OWNERS["partner"] for pile in piles)
        players = players or (4 if has_partner else rules.player_counts[0])
        sides = rules.sides(players)
        if has_partner and sides == players:
            raise NotationError(f"nobody has a partner in {rules.name} with {players} players")
        stage = Stage(players, sides, 1, 1, len(rules._plan(players)), (0,) * sides)
        self._set(rules, stage, 0, held, loose, piles, rules._sums.packing.key(loose), None)

    def _set(
        self,
        rules: Rules,
        stage: Stage,
        seat: int,
        hand: tuple[Card, ...],
        table: tuple[Card, ...],
        piles: tuple[Pile, ...],
        key: int,
        log: Log,
    ) -> Position:
        self.rules = rules
        self.stage = stage
        self.seat = seat
        self.hand = hand
        self.table = table
        self.piles = piles
        self._key = key
        self._log = log
        self._offers = None
        self._listed = ()
        return self

    def _for(self, seat: int, hand: tuple[Card, ...]) -> Position:
        """The same table, seen with another hand."""
        return object.__new__(Position)._set(
            self.rules, self.stage, seat, hand, self.table, self.piles, self._key, self._log
        )

    def __repr__(self) -> str:
        table, hand = self.text()
        return f"Position({self.rules.name!r}, table={table!r}, hand={hand!r})"

    def text(self) -> tuple[str, str]:
        """The table and the hand, as the constructor reads them."""
        piles = [spell_pile(pile, self._owner_word(pile.owner)) for pile in self.piles]
        return " ".join([*piles, *map(str, self.table)]), spell(self.hand)

    def _owner_word(self, owner: int) -> str:
        if owner == self.seat:
            return "mine"
        return "theirs" if (owner - self.seat) % self.stage.sides else "partner"

    @property
    def turns(self) -> tuple[Turn, ...]:
        """The moves of this round so far."""
        return unroll(self._log)

    @property
    def is_last_card(self) -> bool:
        """Whether this turn plays the last card of the round."""
        stage = self.stage
        is_last_seat = (self.seat + 1) % stage.players == stage.leader
        return stage.is_last_deal and is_last_seat and len(self.hand) == 1

    def sums(self) -> frozenset[int]:
        """Every total that one or more loose cards can make."""
        return self.rules._sums.reachable(self.table)

    def legal_moves(
        self, card: Card | str | None = None, *, largest_first: bool = False
    ) -> Iterator[Move]:
        """Each legal move, or each one with `card`, found only as it is asked for."""
        offers = self._offers or self._settle()
        if card is not None:
            card = Card(str(card))
            offers = [offer for offer in offers if offer.card is card]
        rules = self.rules
        moves: Iterable[Move]
        if largest_first:
            moves = merge(*map(self._largest, offers), key=lambda move: -len(move.cards))
        elif rules._forbids:
            moves = self._expand(offers, [])
        else:
            self._listed = []
            moves = self._expand(offers, self._listed)
        if rules._forbids:
            moves = filter(self._passes, moves)
        return _unique(moves) if rules._offers_may_overlap else iter(moves)

    def shortlist(self, each: int, *, largest_captures: bool = False) -> list[Move]:
        """A spread of the legal moves, for a crowded table: up to `each` from every offer."""
        moves: list[Move] = []
        for offer in self._offers or self._settle():
            by_size = largest_captures and offer.action == "capture"
            family = self._largest(offer) if by_size else self._expand((offer,), [])
            moves += islice(filter(self._passes, family), each)
        return list(dict.fromkeys(moves))

    def check(self, move: Move | str) -> Move:
        """Return the move if it is legal, and otherwise raise the reason. Nothing is listed."""
        if isinstance(move, str):
            move = parse_move(move, self.piles)
        else:
            move = move._replace(loose=tuple(sorted(move.loose)), piles=tuple(sorted(move.piles)))
        check_presence(self, move)
        if not self._allows(move):
            raise IllegalMoveError(reason_against(self, move))
        return move

    def sweeps(self, offers: Sequence[Offer]) -> list[Offer]:
        """An exact offer for each move among these that captures everything on the table."""
        key, finders, piles = self._key, self.rules._sums.finders, self.piles
        sweeps = []
        for offer in offers:
            if offer.action != "capture" or offer.piles != piles:
                continue
            if offer.groups is None:
                clears = len(offer.loose) == len(self.table)
            else:
                clears = finders[offer.groups].admits(key, key)
            if clears:
                sweeps.append(Offer(offer.card, "capture", piles=piles, loose=self.table))
        return sweeps and self._with_moves(sweeps)

    def awards(self, move: Move) -> tuple[Earned, ...]:
        """The awards that a legal move would earn."""
        event: str = move.action
        is_whole = len(move.loose) == len(self.table) and len(move.piles) == len(self.piles)
        if is_whole and event == "capture":
            event = "sweep"
        earned: tuple[Earned, ...] = ()
        for award in self.rules._awards_on[event]:
            try:
                if award.when and not award.when(move, self):
                    continue
                points = award.points(move, self) if callable(award.points) else award.points
                if not isinstance(points, int):
                    raise TypeError(f"expected a whole number of points, got {points!r}")
            except Exception as error:
                raise self.rules._failure(award, error) from error
            if points:
                earned += award.shares(int(points), self.seat, self.stage.sides)
        return earned

    def _settle(self) -> Sequence[Offer]:
        """Run the capture rules, and keep the offers that are left."""
        rules = self.rules
        try:
            offers: Sequence[Offer] = self._standing_offers()
            for rule in rules._offer_rules:
                offers = rule.apply(offers, self)
            offers = self._with_moves(offers)
            for duty in rules._duties:
                offers = duty.apply(offers, self)
            offers[0].card  # noqa: B018 (fails unless there is an offer)
        except PluginError:
            raise
        except Exception as error:  # noqa: BLE001
            # Watching each rule is slow, so it is done only now that something is wrong.
            diagnose(self, error)
        self._offers = offers
        return offers

    def _standing_offers(self) -> list[Offer]:
        standing = self.rules._offers
        offers: list[Offer] = []
        for card in dict.fromkeys(self.hand) if self.rules._has_twins else self.hand:
            offers += standing[card]
        return offers

    def _with_moves(self, offers: Sequence[Offer]) -> list[Offer]:
        """The offers that hold at least one move on this table."""
        key, finders = self._key, self.rules._sums.finders
        live = []
        for offer in offers:
            if offer.groups is not None:
                finder = finders[offer.groups]
                if finder.gate is not None and not finder.gate[key & finder.mask]:
                    continue
            elif offer.loose and not Counter(offer.loose) <= Counter(self.table):
                continue
            live.append(offer)
        if self.rules._forbids:
            return [each for each in live if any(map(self._passes, self._expand((each,), [])))]
        return live

    def _expand(self, offers: Sequence[Offer], listed: list[Move]) -> Iterator[Move]:
        """The offers' moves. Short runs are noted in `listed`, to be played without a check."""
        finders = self.rules._sums.finders
        for offer in offers:
            move = offer._move
            if move is not None:
                listed.append(move)
                yield move
                continue
            picks = finders[offer.groups].picks(self._key, self.table)  # type: ignore[index]
            is_short = type(picks) is tuple
            for loose in picks:
                move = _new_tuple(Move, (offer.card, offer.action, loose, offer.piles, offer.value))
                if is_short:
                    listed.append(move)
                yield move

    def _largest(self, offer: Offer) -> Iterator[Move]:
        if offer.groups is None:
            return self._expand((offer,), [])
        picks = self.rules._sums.finders[offer.groups].largest_picks(self._key, self.table)
        return (Move(offer.card, offer.action, loose, offer.piles, offer.value) for loose in picks)

    def _allows(self, move: Move) -> bool:
        return self._holds(self._offers or self._settle(), move) and self._passes(move)

    def _holds(self, offers: Sequence[Offer], move: Move) -> bool:
        """Whether the move belongs to one of the offers."""
        sums = self.rules._sums
        for offer in offers:
            if offer.card is not move.card or not offer.frames(move):
                continue
            if offer.groups is None:
                if offer._move == move:
                    return True
            elif sums.finders[offer.groups].admits(self._key, sums.packing.key(move.loose)):
                return True
        return False

    def _passes(self, move: Move) -> bool:
        return not self.rules._forbids or self._forbidden_by(move) is None

    def _forbidden_by(self, move: Move) -> str | None:
        for rule in self.rules._forbids:
            try:
                if rule.test(move, self):
                    return rule.sentence
            except Exception as error:
                raise self.rules._failure(rule, error) from error
        return None


def _unique(moves: Iterable[Move]) -> Iterator[Move]:
    seen = set()
    for move in moves:
        if move not in seen:
            seen.add(move)
            yield move


def check_copies(rules: Rules, cards: Sequence[Card]) -> None:
    deck = Counter(rules.setup.deck)
    for card, count in Counter(cards).items():
        if not deck[card]:
            raise NotationError(f"{card} is not in the deck of {rules.name}")
        if count > deck[card]:
            raise NotationError(f"{card} appears {count} times, and the deck has {deck[card]}")
