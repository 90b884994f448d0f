"""Why a move is refused, in a player's words."""

from typing import TYPE_CHECKING

from .capture_rules import OfferRule
from .errors import IllegalMoveError
from .moves import Move
from .offers import Groups, Offer
from .referee import forbidden_by, holds, steps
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
    culprit = replacer = None
    nearest: list[Offer] = []
    sums: list[Groups] = []
    has_action, amends = False, position.rules._book.amends
    for rule, before, after in steps(position):
        if holds(position, before, move) and not holds(position, after, move):
            culprit = rule
        if rule in amends and any(offer.frames(move) and offer not in after for offer in before):
            replacer = rule
        nearest = [offer for offer in after if offer.frames(move)] or nearest
        sums = [offer.groups for offer in nearest if offer.groups] or sums
        has_action |= any(offer.action == move.action for offer in after)
    if culprit:
        return _explanation(position, culprit, move) or culprit.sentence
    if holds(position, nearest, move) and (forbid := forbidden_by(position, move)):
        return forbid.sentence
    for rule in amends:
        if (rule is replacer or not nearest) and (why := _explanation(position, rule, move)):
            return why
    if sums:
        return _wrong_sum(position, move, sums)
    if has_action:
        return f"the rules do not allow {move}"
    return f"{position.rules.name} allows no {move.action} here"


def _explanation(position: Position, rule: OfferRule, move: Move) -> str | None:
    try:
        return rule.explain(move, position) if rule.explain else None
    except Exception as error:
        raise position.rules._failure(rule, error) from error


def _wrong_sum(position: Position, move: Move, candidates: list[Groups]) -> str:
    book, values = position.rules._book, position.rules.values
    chosen = book.packing.key(move.loose)

    def splits(groups: Groups) -> bool:
        return book.finders[groups].admits(chosen, chosen)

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
        lacking = sorted({groups.gap or groups.value for groups in candidates})
        return f"choose cards from the table that make {listed(lacking, 'or')}"
    counts_played_card = any(groups.gap for groups in candidates)
    if counts_played_card:
        if any(pile.value not in wanted for pile in move.piles):
            return f"{listed(cards)} cannot make the pile up to {targets}"
        cards = (move.card, *cards)
    if all(len(values[card].table) == 1 for card in cards):
        total = sum(values[card].table[0] for card in cards)
        highest = max(values[card].table[0] for card in cards)
        if all(total % value or highest > value for value in wanted) and total not in wanted:
            made = f"{listed(cards)} {'make' if len(cards) > 1 else 'counts'} {total}"
            if move.action == "build":
                return f"{made}, and you are building {targets}"
            if counts_played_card:
                return f"{made}, not {targets}"
            name = _RANK_NAMES.get(move.card.rank, move.card)
            return f"{made}, and your {name} takes {targets}"
    return f"{listed(cards)} cannot be split into groups of {targets}"
