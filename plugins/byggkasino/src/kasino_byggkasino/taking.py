"""Capturing piles."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import kasino
from kasino import Groups, Move, Offer, Position


def _add_piles(offers: Sequence[Offer], position: Position) -> Sequence[Offer]:
    """Let each capture take the piles of its value, with or without loose groups."""
    if not position.piles:
        return offers
    pile_values = {pile.value for pile in position.piles}
    amended = list(offers)
    for offer in offers:
        if (groups := offer.groups) and groups.value in pile_values and offer.action == "capture":
            piles = [pile for pile in position.piles if pile.value == groups.value]
            if groups.exhaustive:
                amended.remove(offer)
            for count in range(len(piles) if groups.exhaustive else 1, len(piles) + 1):
                for taken in combinations(piles, count):
                    amended.append(offer.but(piles=taken, groups=_optional(groups)))
    return amended


@lru_cache
def _optional(groups: Groups) -> Groups:
    return groups._replace(optional=True)


def _explain(move: Move, position: Position) -> str | None:
    if move.action != "capture":
        return None
    takes = position.rules.values[move.card].hand
    for pile in move.piles:
        if pile.value not in takes:
            return f"the pile of {pile.value} is taken only by a card of exactly that value"
    if len({pile.value for pile in move.piles}) > 1:
        return "a card takes one value for the whole capture"
    for pile in position.piles:
        if pile.value in takes and pile not in move.piles:
            return f"you must take all that you can, and this leaves the pile of {pile.value}"
    return None


TAKING = kasino.Amend(
    "Anyone may capture a pile with a card of exactly its value. A pile is never split, and never "
    "part of a sum.",
    _add_piles,
    _explain,
)
