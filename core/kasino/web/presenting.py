"""A view, a move and a round as JSON for the page. All of it comes from one seat's view."""

from collections.abc import Iterable

from ..engine.cards import Card
from ..engine.moves import Move, Pile
from ..engine.results import RoundResult
from ..engine.view import View
from ..matches.narration import Narrator, Report
from .messages import Json


def present_view(view: View, narrator: Narrator) -> Json:
    values = view.rules.values
    return {
        "title": view.rules.name,
        "progress": narrator.progress(view),
        "lowest_wins": view.rules.win_condition.lowest_wins,
        "seat": view.seat,
        "turn": None if view.is_over else view.turn,
        "hand": _valued((card, values[card].hand) for card in view.hand),
        "table": _valued((card, values[card].table) for card in view.table),
        "piles": [_pile(pile) for pile in view.piles],
        "set_aside": _names(view.set_aside),
        "stock_size": view.stock_size,
        "sides": [
            {"name": name, "score": score, "cards": len(cards), "sweeps": sweeps}
            for name, score, cards, sweeps in zip(
                narrator.side_names, view.scores, view.captured, view.sweeps, strict=True
            )
        ],
        "rounds_played": len(view.results),
        "outcome": narrator.outcome(view) if view.is_over else None,
    }


def present_move(move: Move, piles: tuple[Pile, ...]) -> Json:
    """A move, with its piles given by their places among `piles`."""
    places = [place for place, pile in enumerate(piles) if pile in move.piles]
    return {
        "text": str(move),
        "action": move.action,
        "value": move.value,
        "card": str(move.card),
        "loose": _names(move.loose),
        "piles": places[: len(move.piles)],
    }


def present_report(report: Report, narrator: Narrator) -> Json:
    turn = report.turn
    return {
        "seat": turn.seat,
        "move": present_move(turn.move, turn.piles),
        "line": report.line,
        "callouts": report.callouts,
        "result": report.result and present_result(report.result, narrator),
        "notes": report.notes,
    }


def present_result(result: RoundResult, narrator: Narrator) -> Json:
    return {
        "round": result.number,
        "sides": narrator.side_names,
        "lines": [line._asdict() for line in result.lines],
        "points": result.points,
        "scores": result.scores,
        "leftovers": narrator.leftovers(result),
    }


def present_log(view: View, narrator: Narrator) -> list[Json]:
    """This round's moves, so that a long match is no slower to open than a short one."""
    return [
        {"line": narrator.line(turn), "callouts": list(narrator.callouts(turn))}
        for turn in view.position.turns
    ]


def _pile(pile: Pile) -> Json:
    cards = _names(pile.cards)
    return {"value": pile.value, "cards": cards, "owner": pile.owner, "locked": pile.locked}


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _valued(cards: Iterable[tuple[Card, tuple[int, ...]]]) -> list[Json]:
    """Cards with what they count where they are, lowest first."""
    ordered = sorted(cards, key=lambda each: (each[1], each[0]))
    return [{"name": str(card), "values": values} for card, values in ordered]
