"""What happens in a game, in the words that every front end uses."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..engine.cards import spell
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.results import RoundResult, Turn
from ..engine.view import View
from ..engine.wording import listed, plural


class Report(NamedTuple):
    """One move and all that it set off. Nothing in it is secret."""

    turn: Turn
    line: str
    """Who played what."""
    callouts: tuple[str, ...]
    """Sweeps and awards."""
    result: RoundResult | None
    """The round that the move ended, if any."""
    notes: tuple[str, ...]
    """What followed: cards set aside, a new deal or round, or the end of the match."""


class Narrator:
    def __init__(self, names: Sequence[str], sides: int) -> None:
        self.names = list(names)
        self.side_names = [" & ".join(names[side::sides]) for side in range(sides)]

    def play(self, game: Game, move: Move | str) -> Report:
        """Make a move, and tell of it."""
        before = game.view(game.turn)
        move = before.check(move)
        game.play(move)
        after = game.view(game.turn)
        turn = Turn(before.seat, move, before.table, before.piles, before.position.awards(move))
        result = after.results[-1] if len(after.results) > len(before.results) else None
        notes = tuple(self._notes(before, after))
        return Report(turn, self.line(turn), tuple(self.callouts(turn)), result, notes)

    def line(self, turn: Turn) -> str:
        return f"{self.names[turn.seat]}: {turn.move}"

    def callouts(self, turn: Turn) -> Iterator[str]:
        shares: dict[str, list[str]] = {}
        for award in turn.awards:
            share = f"{award.points:+} for {self.side_names[award.side]}"
            shares.setdefault(award.label, []).append(share)
        if turn.is_sweep and not any("sweep" in label.lower() for label in shares):
            yield "Sweep!"
        for label, parts in shares.items():
            yield f"{label}! {', '.join(parts)}"

    def leftovers(self, result: RoundResult) -> str:
        if not result.leftovers:
            return "No cards were left over."
        taker = "nobody" if result.leftovers_to is None else self.side_names[result.leftovers_to]
        return f"Left over, to {taker}: {spell(result.leftovers)}"

    def progress(self, view: View) -> str:
        """`Round 2 of 9, deal 6 of 6 (sistan)`."""
        stage, condition = view.stage, view.rules.win_condition
        rounds = condition.rounds
        text = f"Round {stage.round}" + (
            f" of {rounds}" if rounds and stage.round <= rounds else ""
        )
        if condition.target is not None:
            text += f" (playing to {condition.target})"
        return f"{text}, deal {stage.deal} of {stage.deals}" + " (sistan)" * stage.is_last_deal

    def outcome(self, view: View) -> str:
        winners = listed(self.side_names[side] for side in view.winners)
        scores = ", ".join(
            f"{self.side_names[side]} {score}" for side, score in enumerate(view.scores)
        )
        title = "Winner" if len(view.winners) == 1 else "Shared win"
        return f"{title} after {plural(len(view.results), 'round')}: {winners}. Totals: {scores}."

    def _notes(self, before: View, after: View) -> Iterator[str]:
        if after.is_over:
            yield self.outcome(after)
        elif after.stage != before.stage:
            if aside := after.set_aside[len(before.set_aside) :]:
                yield f"Set aside: {spell(aside)}"
            if after.stage.deal == 1:
                yield f"Round {after.stage.round} begins. First to play: {self.names[after.turn]}."
            if after.stage.is_last_deal:
                yield "Sistan! This is the last deal of the round."
            elif after.stage.deal > 1:
                yield "New cards are dealt."
