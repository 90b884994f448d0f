"""Why a move is refused, or why there is none: the capture rules run again, one at a time."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NoReturn

from .capture_rules import Amend, Forbid, OfferRule
from .errors import IllegalMoveError, NoMoveError, PluginError
from .moves import Move
from .offers import Groups, Offer
from .rules import check_offers
from .wording import listed, plural

if TYPE_CHECKING:
    from .position import Position

_RANK_NAMES = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}


def check_presence(position: Position, move: Move) -> None:
    """Refuse a move whose cards are not where it says."""
    if move.card not in position.hand:
        raise IllegalMoveError(f"you do not hold {move.card}")
    for card in move.loose:
        if card not in position.table:
            in_pile = any(card in pile.cards for pile in position.piles)
            where = "is in a pile, which is never split" if in_pile else "is not on the table"
            raise IllegalMoveError(f"{card} {where}")
        if move.loose.count(card) > position.table.count(card):
            raise IllegalMoveError(f"the move uses {card} more often than it lies on the table")
    for pile in move.piles:
        if move.piles.count(pile) > position.piles.count(pile):
            raise IllegalMoveError(f"there is no pile {pile} on the table")


def reason_against(position: Position, move: Move) -> str:
    """The rule that an illegal move breaks, in a player's words."""
    culprit = None
    nearest: list[Offer] = []
    has_action = False
    for rule, before, after in _steps(position):
        if position._holds(before, move) and not position._holds(after, move):
            culprit = rule
        nearest = [offer for offer in after if offer.frames(move)] or nearest
        has_action |= any(offer.action == move.action for offer in after)
    if culprit:
        return _explanation(position, culprit, move) or culprit.sentence
    if position._holds(nearest, move) and (sentence := position._forbidden_by(move)):
        return sentence
    for rule in position.rules._offer_rules:
        if isinstance(rule, Amend) and not nearest and (why := _explanation(position, rule, move)):
            return why
    if groups := [offer.groups for offer in nearest if offer.groups]:
        return _wrong_sum(position, move, groups)
    if has_action:
        return f"the rules do not allow {move}"
    return f"{position.rules.name} allows no {move.action} here"


def diagnose(position: Position, error: Exception) -> NoReturn:
    """Name the rule that failed, or the rules that leave a player with no move."""
    rules = position.rules
    removing: list[OfferRule | Forbid] = []
    after: Sequence[Offer] = ()
    for rule, before, after in _steps(position):
        if rule and not set(before) <= set(after):
            removing.append(rule)
    if after:
        raise PluginError(f"a capture rule failed at {position!r}: {error!r}") from error
    named = [
        f"\"{rule.sentence}\" (plugin '{rules._author(rule)}')"
        for rule in (*removing, *rules._forbids)
    ]
    cause = f"these rules leave none: {'; '.join(named)}" if named else "no rule offers one"
    raise NoMoveError(f"a player has no legal move, because {cause}") from None


def watch_rules(position: Position) -> None:
    """Run the capture rules, and raise if one fails or returns anything but proper offers."""
    for _ in _steps(position):
        pass


def _steps(
    position: Position,
) -> Iterator[tuple[OfferRule | None, Sequence[Offer], Sequence[Offer]]]:
    """Each rule with the offers before and after it."""
    rules = position.rules
    offers: Sequence[Offer] = position._standing_offers()
    yield None, (), offers
    for rule in (*rules._offer_rules, None, *rules._duties):
        before = offers
        if rule is None:
            offers = position._with_moves(before)
        else:
            try:
                offers = check_offers(rule.apply(before, position), position.hand)
            except PluginError:
                raise
            except Exception as error:
                raise rules._failure(rule, error) from error
        yield rule, before, offers


def _explanation(position: Position, rule: OfferRule, move: Move) -> str | None:
    try:
        return rule.explain(move, position) if rule.explain else None
    except Exception as error:
        raise position.rules._failure(rule, error) from error


def _wrong_sum(position: Position, move: Move, candidates: list[Groups]) -> str:
    sums, values = position.rules._sums, position.rules.values
    chosen = sums.packing.key(move.loose)

    def splits(groups: Groups) -> bool:
        return sums.finders[groups].admits(chosen, chosen)

    for groups in candidates:
        if splits(groups):
            return f"you must take all that you can, and this leaves a group of {groups.value}"
        if groups.most and splits(groups._replace(most=None)):
            return f"a move may use only {plural(groups.most, 'group')}"
        if groups.size and splits(groups._replace(most=None, size=None)):
            return f"a group may have at most {plural(groups.size, 'card')}"

    wanted = sorted({groups.value for groups in candidates})
    targets = listed(wanted, "or")
    cards = move.loose
    if not cards:
        return f"choose cards from the table that make {targets}"
    if move.action == "build" and any(groups.gap for groups in candidates):
        if any(pile.value != move.value for pile in move.piles):
            return f"{listed(cards)} cannot make the pile up to {targets}"
        cards = (move.card, *cards)
    if all(len(values[card].table) == 1 for card in cards):
        total = sum(values[card].table[0] for card in cards)
        if all(total % value for value in wanted):
            made = f"{listed(cards)} {'make' if len(cards) > 1 else 'counts'} {total}"
            if move.action == "build":
                return f"{made}, and you are building {targets}"
            name = _RANK_NAMES.get(move.card.rank, move.card)
            return f"{made}, and your {name} takes {targets}"
    return f"{listed(cards)} cannot be split into groups of {targets}"
