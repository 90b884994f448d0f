"""One player's hand before one table: the place where moves are listed and checked."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from heapq import merge
from itertools import chain, islice
from typing import NamedTuple

from .cards import Card, parse_cards, spell
from .errors import IllegalMoveError, NotationError
from .moves import Move, Pile
from .notation import OWNERS, parse_move, parse_table, spell_pile
from .offers import Offer
from .referee import allows, earned_by, settle, stream, sweeps
from .refusals import check_presence, reason_against
from .results import Log, Turn, unroll
from .rules import Rules
from .scoring import Earned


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

    __slots__ = ("_key", "_listed", "_log", "_offers", "_reach", "hand", "piles", "rules", "seat",
                 "stage", "table")  # fmt: skip

    rules: Rules
    stage: Stage
    seat: int
    hand: tuple[Card, ...]
    table: tuple[Card, ...]
    piles: tuple[Pile, ...]
    _key: int
    _reach: int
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
        self._set(rules, stage, 0, held, loose, piles, rules._book.packing.key(loose), None)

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

    def sums(self, most: int | None = None) -> frozenset[int]:
        """What up to `most` loose cards can add up to, from 0 to the highest card value."""
        book = self.rules._book
        reach = book.sums.reach[most][self._key & book.counts]
        return book.sums.totals[reach & book.useful_totals]

    def legal_moves(
        self, card: Card | str | None = None, largest_first: bool = False
    ) -> Iterator[Move]:
        """Each legal move, or each one with `card`. On a crowded table, they are found lazily."""
        offers = self._offers or settle(self)
        book = self.rules._book
        if card is not None or largest_first or len(self.table) > book.most_listed:
            return self._search(offers, card, largest_first)
        key = self._key
        # `Game.play` does not check these again.
        moves: list[Move] = []
        self._listed = moves
        for offer in offers:
            if offer._move is not None:
                moves.append(offer._move)
            elif offer._known is not None:
                mask, usable, known = offer._known
                moves += known[key & usable[key & mask]]
            elif offer.groups is not None:
                finder = book.finders[offer.groups]
                moves += finder.moves(offer, finder.usable(key))
        return iter(dict.fromkeys(moves) if book.may_overlap else moves)

    def _search(
        self, offers: Sequence[Offer], card: Card | str | None, largest_first: bool
    ) -> Iterator[Move]:
        if card is not None:
            card = Card(str(card))
            offers = [offer for offer in offers if offer.card is card]
        streams = [stream(self, offer, largest_first) for offer in offers]
        moves = merge(*streams, key=_size, reverse=True) if largest_first else chain(*streams)
        return _unique(moves) if self.rules._book.may_overlap else moves

    def shortlist(self, each: int, *, largest_captures: bool = False) -> list[Move]:
        """A spread of the legal moves, for a crowded table: up to `each` from every offer."""
        moves: list[Move] = []
        for offer in self._offers or settle(self):
            by_size = largest_captures and offer.action == "capture"
            moves += islice(stream(self, offer, by_size), each)
        return list(dict.fromkeys(moves))

    def check(self, move: Move | str) -> Move:
        """Return the move if it is legal, and otherwise raise the reason. Nothing is listed."""
        if isinstance(move, str):
            move = parse_move(move, self.piles)
        else:
            move = move._replace(loose=tuple(sorted(move.loose)), piles=tuple(sorted(move.piles)))
        check_presence(self, move)
        if not allows(self, move):
            raise IllegalMoveError(reason_against(self, move))
        return move

    sweeps = sweeps

    def awards(self, move: Move) -> tuple[Earned, ...]:
        """The awards that a legal move would earn."""
        is_whole = len(move.loose) == len(self.table) and len(move.piles) == len(self.piles)
        return earned_by(
            self, move, "sweep" if is_whole and move.action == "capture" else move.action
        )


def _size(move: Move) -> int:
    return len(move.cards)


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
