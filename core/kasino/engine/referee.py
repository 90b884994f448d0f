"""Runs a rule set's rules on one position."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NoReturn

from .capture_rules import Forbid, OfferRule
from .cards import Card
from .errors import NoMoveError, PluginError
from .moves import Move
from .offers import Offer
from .rulebook import check_offers
from .scoring import Earned

if TYPE_CHECKING:
    from .position import Position


def settle(position: Position) -> Sequence[Offer]:
    """Run the capture rules, and keep the offers that are left."""
    book = position.rules._book
    position._reach = reach = book.reach[position._key & book.counts]
    try:
        offers: Sequence[Offer]
        if by_reach := book.by_reach:
            offers = []
            for card in position.hand:
                needs, known = by_reach[card]
                try:
                    offers += known[reach & needs]
                except KeyError:
                    offers += known.setdefault(reach & needs, _offers_of(position, (card,)))
        else:
            offers = _offers_of(position, position.hand)
        for duty in book.hand_duties:
            offers = duty.apply(offers, position)
        offers[0].card  # noqa: B018 (fails unless there is an offer)
    except PluginError:
        raise
    except Exception as error:  # noqa: BLE001
        # Watching each rule is slow, so it is done only now that something is wrong.
        _diagnose(position, error)
    position._offers = offers
    return offers


def stream(position: Position, offer: Offer, largest_first: bool = False) -> Iterator[Move]:
    """An offer's moves that no rule forbids, each found only when it is asked for."""
    book = position.rules._book
    moves: Iterable[Move] = [offer._move] if offer._move else ()
    if offer.groups:
        moves = book.finders[offer.groups].search(offer, position._key, largest_first)
    for move in moves:
        if not book.forbids or forbidden_by(position, move) is None:
            yield move


def allows(position: Position, move: Move) -> bool:
    offers = position._offers or settle(position)
    return holds(position, offers, move) and forbidden_by(position, move) is None


def holds(position: Position, offers: Sequence[Offer], move: Move) -> bool:
    """Whether the move belongs to one of the offers."""
    book = position.rules._book
    for offer in offers:
        if offer.card is move.card and offer.frames(move):
            if offer.groups is None:
                if offer._move == move:
                    return True
            elif book.finders[offer.groups].admits(position._key, book.packing.key(move.loose)):
                return True
    return False


def sweeps(position: Position, offers: Sequence[Offer]) -> list[Offer]:
    """An exact offer for each move among these that captures everything on the table."""
    book, found = position.rules._book, []
    total = position._reach.bit_length() - 1
    for offer in offers:
        if offer.action != "capture":
            continue
        if (groups := offer.groups) is not None:
            # Groups can clear the table only if their value divides its total, the highest reached.
            if (total - groups.gap) % groups.value and book.has_one_total:
                continue
            clears = book.finders[groups].admits(position._key, position._key)
        else:
            clears = len(offer.loose) == len(position.table)
        if clears and offer.piles == position.piles:
            found.append(Offer(offer.card, "capture", None, offer.piles, 0, position.table))
    return _with_moves(position, found) if book.forbids else found


def forbidden_by(position: Position, move: Move) -> Forbid | None:
    for rule in position.rules._book.forbids:
        try:
            if rule.test(move, position):
                return rule
        except Exception as error:
            raise position.rules._failure(rule, error) from error
    return None


def earned_by(position: Position, move: Move, event: str) -> tuple[Earned, ...]:
    earned: tuple[Earned, ...] = ()
    for award in position.rules._awards_on.get(event, ()):
        try:
            if award.when and not award.when(move, position):
                continue
            points = award.points(move, position) if callable(award.points) else award.points
            if not isinstance(points, int):
                raise TypeError(f"expected a whole number of points, got {points!r}")
        except Exception as error:
            raise position.rules._failure(award, error) from error
        if points:
            earned += award.shares(int(points), position.seat, position.stage.sides)
    return earned


def steps(
    position: Position,
) -> Iterator[tuple[OfferRule | None, Sequence[Offer], Sequence[Offer]]]:
    """Settle a position again, watching: each rule, with the offers before and after it."""
    rules, book = position.rules, position.rules._book
    position._reach = book.reach[position._key & book.counts]
    offers: Sequence[Offer] = [offer for card in position.hand for offer in book.standing[card]]
    yield None, (), offers
    for rule in (*book.amends, None, *book.vetoes, None, *book.duties):
        before = offers
        try:
            offers = rule.apply(before, position) if rule else _with_moves(position, before)
            check_offers(offers, position.hand)
        except PluginError:
            raise
        except Exception as error:
            raise rules._failure(rule, error) from error
        yield rule, before, offers


def _offers_of(position: Position, cards: Sequence[Card]) -> Sequence[Offer]:
    book = position.rules._book
    standing: list[Offer] = []
    for card in cards:
        standing += book.standing[card]
    offers: Sequence[Offer] = standing
    for amend in book.amends:
        offers = amend.apply(offers, position)
    offers = live = _with_moves(position, offers)
    for veto in book.vetoes:
        offers = veto.apply(offers, position)
    if offers is not live and not set(live).issuperset(offers):
        offers = _with_moves(position, offers)
    for duty in book.card_duties:
        offers = duty.apply(offers, position)
    return offers


def _with_moves(position: Position, offers: Sequence[Offer]) -> list[Offer]:
    """The offers that hold at least one move on this table."""
    reach = position._reach
    live = [
        offer
        for offer in offers
        if reach & offer._needs and (offer._is_simple or _has_cards(position, offer))
    ]
    if position.rules._book.forbids:
        return [offer for offer in live if any(stream(position, offer))]
    return live


def _has_cards(position: Position, offer: Offer) -> bool:
    if offer.groups:
        book = position.rules._book
        return bool(book.sums.reach[offer._within][position._key & book.counts] & offer._needs)
    return all(offer.loose.count(card) <= position.table.count(card) for card in offer.loose)


def _diagnose(position: Position, error: Exception) -> NoReturn:
    """Name the rule that failed, or the rules that leave a player with no move."""
    rules = position.rules
    removing: list[OfferRule | Forbid] = []
    after: Sequence[Offer] = ()
    for rule, before, after in steps(position):
        if rule and not set(before) <= set(after):
            removing.append(rule)
    if after:
        raise PluginError(f"a capture rule failed now and then: {error!r}") from error
    named = [
        f"\"{rule.sentence}\" (plugin '{rules._author(rule)}')"
        for rule in (*removing, *rules._book.forbids)
    ]
    cause = f"these rules leave none: {'; '.join(named)}" if named else "no rule offers one"
    raise NoMoveError(f"the player to move has no legal move, because {cause}") from None
