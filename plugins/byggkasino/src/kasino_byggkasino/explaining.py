"""Why a build was never offered, in a player's words."""

from kasino import Move, Pile, Position

from .options import ByggOptions


def explain_build(move: Move, position: Position, options: ByggOptions) -> str | None:
    if move.action != "build":
        return None
    values, value = position.rules.values, move.value
    kept = list(position.hand)
    kept.remove(move.card)
    if not any(value in values[card].hand for card in kept):
        return f"you may build {value} only if you keep a card that takes it"
    if any(pile.value == value and pile not in move.piles for pile in position.piles):
        return f"there is already a pile of {value}, so a build of {value} must include it"

    count = min(values[move.card].table)
    match [pile for pile in move.piles if pile.value != value]:
        case [] if count > value:
            return f"{move.card} counts {count} in a build, which is more than {value}"
        case [] if options.group_size and value - count in position.sums():
            return f"a group may have at most {options.group_size} cards"
        case []:
            return f"{move.card} counts {count} in a build, and {_nothing_fills(value)}"
        case [pile]:
            return _explain_change(move, pile, count, options)
        case _:
            return "a pile is never part of a sum, so only one can change its value"


def _explain_change(move: Move, pile: Pile, count: int, options: ByggOptions) -> str:
    is_lowering = move.value < pile.value
    if pile.locked:
        return f"the pile of {pile.value} is locked, so its value stays"
    if is_lowering and not options.lowering:
        return "a pile may be raised, but not lowered"
    reached = pile.value - count if is_lowering else pile.value + count
    if reached < 1:
        return f"{move.card} counts {count}, which is too much to lower the pile of {pile.value}"

    outcome = f"{move.card} makes the pile of {pile.value} into {reached}"
    if options.loose_cards_raise and pile.value < reached < move.value:
        return f"{outcome}, and {_nothing_fills(move.value)}"
    if move.loose and (is_lowering or not options.loose_cards_raise):
        return f"{outcome}, not {move.value}, and loose cards do not help"
    return f"{outcome}, not {move.value}"


def _nothing_fills(value: int) -> str:
    return f"no loose cards make that up to {value}"
