"""A second, slow listing of the legal moves, written from the rules of the games alone.

It shares only the plain data types with the engine, and reads no rule file.
"""

from dataclasses import dataclass
from itertools import permutations, product

from kasino import Move

NUMBERS = {"J": 11, "Q": 12, "K": 13} | {str(number): number for number in range(2, 11)}


@dataclass(frozen=True)
class Rulebook:
    """What decides the moves of a game. The defaults are standard kasino."""

    ace_in_hand: tuple = (14,)
    ace_on_table: tuple = (1,)
    lillan_and_storan: bool = True
    duty: str = "hand"
    take_all: bool = False
    forced_sweep: bool = False
    builds: bool = False
    group_size: int = 99
    lowering: bool = False
    change_own: bool = True
    loose_cards_raise: bool = False
    twins: bool = False
    high_cards_need_pile: bool = False

    def table_values(self, card):
        return set(self.ace_on_table) if card.rank == "A" else {NUMBERS[card.rank]}

    def hand_values(self, card):
        if card.rank == "A":
            return set(self.ace_in_hand)
        high = {"2S": 15, "10D": 16} if self.lillan_and_storan else {}
        return {high.get(str(card), NUMBERS[card.rank])}

    def covers(self, hand, pile_values):
        """Whether the hand holds a different card for each pile."""
        return any(
            all(
                value in self.hand_values(card)
                for card, value in zip(cards, pile_values, strict=True)
            )
            for cards in permutations(hand, len(pile_values))
        )


def legal_moves(book, position):
    """Every legal move, as a set."""
    owns_a_pile = any(pile.owner == position.seat for pile in position.piles)
    moves = set()
    for card in position.hand:
        moves |= set(_captures(book, position, card))
        if book.builds:
            moves |= set(_builds(book, position, card))
    moves = {move for move in moves if _keeps_promises(book, position, move)}

    capturers = {move.card for move in moves if move.action == "capture"}
    for card in position.hand:
        must_capture = {"none": False, "card": card in capturers, "hand": capturers}[book.duty]
        if not (must_capture or owns_a_pile):
            moves.add(Move(card, "trail"))

    sweeps = {move for move in moves if _is_sweep(position, move)}
    return sweeps if book.forced_sweep and sweeps else moves


def leaves_an_open_pile(book, position, build):
    """Whether the played card's own group is all that the build holds."""
    return any(
        _move(position, build.card, "build", places, changed, build.value) == build
        for changed, places in _starts(book, position, build.card, build.value)
    )


def _captures(book, position, card):
    is_high = card.rank == "A" or str(card) in ("2S", "10D")
    for value in book.hand_values(card):
        pile = tuple(pile for pile in position.piles if pile.value == value)
        if is_high and book.high_cards_need_pile:
            if pile:
                yield Move(card, "capture", (), pile)
            continue
        if book.twins and not is_high and card in position.table:
            yield Move(card, "capture", (card,))
            if not pile:
                continue
        groups = _groups(book, position.table, value)
        for places, piles in product(_unions(groups), {(), pile}):
            leaves_some = piles != pile or any(group.isdisjoint(places) for group in groups)
            if (places or piles) and not (book.take_all and leaves_some):
                yield _move(position, card, "capture", places, piles)


def _builds(book, position, card):
    table, size = position.table, book.group_size
    # Any other value breaks the owner's promise, so trying it would only cost time.
    for value in set().union(*map(book.hand_values, position.hand)):
        joined = tuple(pile for pile in position.piles if pile.value == value)
        packings = _unions(_groups(book, table, value, size))
        for changed, first_group in _starts(book, position, card, value):
            for places in packings:
                if first_group.isdisjoint(places) and (first_group or places or changed or joined):
                    yield _move(
                        position, card, "build", first_group | places, changed + joined, value
                    )


def _starts(book, position, card, value):
    """Each way for the played card to make `value`: the pile it changes, and its loose cards."""
    table, helpers = position.table, book.group_size - 1
    for counts in book.table_values(card):
        for places in _groups(book, table, value - counts, helpers):
            yield (), places
        for pile in position.piles:
            if pile.locked or (pile.owner == position.seat and not book.change_own):
                continue
            if book.lowering and pile.value - counts == value:
                yield (pile,), frozenset()
            missing = value - pile.value - counts
            for places in _groups(book, table, missing, helpers * book.loose_cards_raise):
                yield (pile,), places


def _keeps_promises(book, position, move):
    hand = list(position.hand)
    hand.remove(move.card)
    owned = [p.value for p in position.piles if p.owner == position.seat and p not in move.piles]
    return book.covers(hand, owned + [move.value] * (move.action == "build"))


def _is_sweep(position, move):
    everything = (sorted(position.table), sorted(position.piles))
    return move.action == "capture" and (list(move.loose), list(move.piles)) == everything


def _groups(book, table, total, size=99):
    """Each set of up to `size` places on the table whose cards can add up to `total`."""
    found = {(frozenset(), 0)}
    for place, card in enumerate(table):
        found |= {
            (places | {place}, made + value)
            for places, made in found
            for value in book.table_values(card)
            if made + value <= total and len(places) < size
        }
    return {places for places, made in found if made == total}


def _unions(groups):
    """Each way to choose groups that share no card, choosing none included."""
    found = {frozenset()}
    for group in groups:
        found |= {places | group for places in found if places.isdisjoint(group)}
    return found


def _move(position, card, action, places, piles, value=0):
    loose = tuple(sorted(position.table[place] for place in places))
    return Move(card, action, loose, tuple(sorted(piles)), value)
