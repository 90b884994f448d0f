"""`kasino moves`."""

from itertools import islice
from typing import Annotated

import typer

from ..engine.cards import Card
from ..engine.dealing import MOST_PLAYERS
from ..engine.errors import IllegalMoveError, KasinoError
from ..engine.position import Position
from ..rulesets.catalog import DEFAULT_RULES
from ..rulesets.library import Library
from .arguments import AsJson, Changes, RulesName, load, number_option
from .output import say, say_json, say_lines


def moves(
    rules: RulesName = DEFAULT_RULES,
    *,
    table: Annotated[str, typer.Option(help="Loose cards, and piles like [8 mine: 5H 3C].")] = "",
    hand: Annotated[str, typer.Option(help="The cards of the player to move.")],
    check: Annotated[str | None, typer.Option(help="Check this move, and list none.")] = None,
    card: Annotated[str | None, typer.Option(help="List only this card's moves.")] = None,
    limit: Annotated[int, number_option(1, 10**7, "The most moves to list.")] = 50,
    players: Annotated[
        int | None, number_option(2, MOST_PLAYERS, "How many play, if it matters.")
    ] = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """List the legal moves in a position, largest first, or check one."""
    position = Position(load(Library(), rules, changes), table, hand, players=players)
    if check is not None:
        _check(position, check, as_json=as_json)
        return
    if card is not None and Card(card) not in position.hand:
        raise KasinoError(f"{Card(card)} is not in the hand")
    found = [*map(str, islice(position.legal_moves(card, largest_first=True), limit + 1))]
    if as_json:
        say_json({"moves": found[:limit], "more": len(found) > limit})
        return
    say_lines(found[:limit] or ["That card has no legal move."])
    if len(found) > limit:
        say("... and more: raise --limit, or use --card or --check.")


def _check(position: Position, text: str, *, as_json: bool) -> None:
    try:
        move = position.check(text)
    except IllegalMoveError as error:
        if not as_json:
            raise IllegalMoveError(f"Not allowed: {error}") from None
        say_json({"move": text, "legal": False, "reason": str(error)})
        raise typer.Exit(1) from None
    if as_json:
        say_json({"move": str(move), "legal": True})
    else:
        say(f"Legal: {move}")
