"""The expert's move, with a short reason that is true of it."""

from typing import NamedTuple

from ..engine.moves import Move
from ..engine.scoring import PerCard
from ..engine.view import View
from ..engine.wording import listed, plural
from .search import SearchBot


class Hint(NamedTuple):
    move: Move
    reason: str


def hint(view: View) -> Hint:
    verdict = SearchBot(seed=0).weigh(view)
    if verdict.is_forced:
        return Hint(verdict.move, "it is your only legal move")
    if verdict.is_exact:
        facts = ["no move ends the round better against perfect play"]
    else:
        facts = [f"it did best in {plural(verdict.deals, 'imagined deal')} of the unseen cards"]
    if gains := _gains(verdict.move, view):
        facts.insert(0, gains)
    return Hint(verdict.move, "; ".join(facts))


def _gains(move: Move, view: View) -> str:
    gains = [
        f"scores {award.points} for {award.label.lower()}"
        for award in view.position.awards(move)
        if award.side == view.side
    ]
    if move.action == "capture":
        lines = [line for line in view.rules.lines if isinstance(line, PerCard)]
        points = sum(line.points * line.weights[card] for line in lines for card in move.cards)
        worth = f" worth {plural(points, 'point')}" if points else ""
        gains.insert(0, f"collects {len(move.cards)} cards{worth}")
    return f"it {listed(gains)}" if gains else ""
