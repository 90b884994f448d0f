"""How a game looks in the terminal."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..engine.cards import Card, CardValue, spell
from ..engine.results import RoundResult
from ..engine.rules import Rules
from ..engine.scoring import ScoreLine, Tally
from ..engine.view import View
from ..matches.narration import Narrator, Report
from ..rulesets.explaining import explain
from .output import console, say, say_heading, say_items, say_table


def show_turn(view: View, narrator: Narrator) -> int:
    """Show what a player needs to choose a move, and return how many lines that took."""
    with console.capture() as capture:
        say_heading(f"{view.rules.name}: {narrator.progress(view)}")
        _show_sides(view, narrator)
        say()
        show_cards(view, narrator, with_hand=True)
    print(capture.get(), end="")
    return capture.get().count("\n")


def show_cards(view: View, narrator: Narrator, *, with_hand: bool) -> None:
    rows = [("Table", _with_values(view.table, view.rules, "table") or "no loose cards")]
    for pile in view.piles:
        state = "locked" if pile.locked else "open"
        owner = narrator.names[pile.owner]
        rows.append(("Pile", f"[{pile.value}: {spell(pile.cards)}] {state}, owned by {owner}"))
    if view.set_aside:
        rows.append(("Aside", spell(view.set_aside)))
    if with_hand:
        rows.append(("Hand", _with_values(view.hand, view.rules, "hand")))
    say_items(rows, indent=0)


def show_report(report: Report, narrator: Narrator) -> None:
    say(report.line)
    for callout in report.callouts:
        say(f"  {callout}", "bold magenta")
    if report.result:
        show_round(report.result, narrator)
    for note in report.notes:
        say(note, "bold cyan")


def show_round(result: RoundResult, narrator: Narrator) -> None:
    say_heading(f"Round {result.number} is over")
    say(narrator.leftovers(result))
    show_scores(
        narrator.side_names, result.lines, ("Round", result.points), ("Match", result.scores)
    )
    say()


def show_scores(
    sides: Sequence[str], lines: Iterable[ScoreLine], *totals: tuple[str, Sequence[int]]
) -> None:
    """Each line's points, after the cards that it counted in brackets."""
    rows: list[Sequence[object]] = []
    for label, points, counts in lines:
        cells = [
            f"({counts[side]}) {each:2}" if counts else each for side, each in enumerate(points)
        ]
        rows.append([label, *cells])
    rows += ([label, *points] for label, points in totals)
    say_table(["(counted) points", *sides], rows, bold_rows=len(totals))


def show_rules(rules: Rules) -> None:
    say(rules.name, "bold")
    if rules.description:
        say(rules.description)
    for heading, sentences in explain(rules).items():
        say()
        say(heading, "bold")
        say_items((("-", sentence) for sentence in sentences), indent=0)


def outcome_data(view: View, narrator: Narrator) -> dict[str, Any]:
    """A match's rounds and result, for `--json`."""
    return {
        "rules": view.rules.name,
        "players": narrator.names,
        "sides": narrator.side_names,
        "rounds": [
            {"lines": [line._asdict() for line in result.lines], "points": result.points}
            for result in view.results
        ],
        "scores": view.scores,
        "winners": view.winners,
    }


def _show_sides(view: View, narrator: Narrator) -> None:
    labels = dict.fromkeys(award.label for award in view.rules.awards if award.on != "sweep")
    tally = Tally(view.captured, view.awards)
    columns = [view.scores, [len(cards) for cards in view.captured], view.sweeps]
    columns += map(tally.awarded, labels)
    rows = [
        [name, *(each[side] for each in columns), ""]
        for side, name in enumerate(narrator.side_names)
    ]
    if view.last_capturer is not None:
        rows[view.last_capturer % view.stage.sides][-1] = "captured last"
    direction = "Lowest wins" if view.rules.win_condition.lowest_wins else ""
    say_table([direction, "Score", "Cards", "Sweeps", *labels, ""], rows)


def _with_values(cards: Sequence[Card], rules: Rules, place: str) -> str:
    """The cards, each with the value that applies here if it is not simply its rank."""
    shown = []
    for card in sorted(cards, key=lambda card: (getattr(rules.values[card], place), card.suit)):
        value = rules.values[card]
        is_plain = value == CardValue(card.number, card.number)
        applying = "/".join(map(str, getattr(value, place)))
        shown.append(str(card) if is_plain else f"{card}({applying})")
    return "  ".join(shown)
