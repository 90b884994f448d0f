"""`kasino score`."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Annotated

import typer

from ..engine.cards import Card, parse_cards, spell
from ..engine.dealing import MOST_PLAYERS
from ..engine.errors import KasinoError
from ..engine.position import check_copies
from ..engine.results import RoundResult
from ..engine.rules import Rules
from ..engine.scoring import Award, Earned, Majority, ScoreLine, Tally
from ..engine.wording import listed, quoted
from ..rulesets.catalog import DEFAULT_RULES
from ..rulesets.library import Library
from .arguments import AsJson, Changes, RulesName, load, number_option
from .output import say_json
from .screen import show_scores

_AWARD = re.compile(r"([0-9]{1,2}):([^=]+?)(?:=(-?[0-9]{1,6}))?")


def score(
    rules: RulesName = DEFAULT_RULES,
    *,
    cards: Annotated[
        list[str], typer.Option(help="One side's cards. Repeat it; the last side has the rest.")
    ],
    sweeps: Annotated[
        list[str] | None, typer.Option(help="The sweeps that score, side by side, like 2,0.")
    ] = None,
    award: Annotated[
        list[str] | None,
        typer.Option(metavar="SIDE:LABEL[=POINTS]", help="Any other award, like 1:mulle=28."),
    ] = None,
    last: Annotated[
        int | None, number_option(1, MOST_PLAYERS, "The side that captured last, from 1.")
    ] = None,
    carried: Annotated[
        list[str] | None,
        typer.Option(metavar="LABEL", help="A majority that was carried over, once for each tie."),
    ] = None,
    sides: Annotated[
        int | None, number_option(2, MOST_PLAYERS, "How many sides play, if cards went to nobody.")
    ] = None,
    changes: Changes = None,
    as_json: AsJson = False,
) -> None:
    """Count a round that was played with real cards."""
    loaded = load(Library(), rules, changes)
    captured = _captured(loaded, [parse_cards(side) for side in cards], sides)
    sides = len(captured)
    awards = [*_sweeps(loaded, sweeps or (), sides)]
    for text in award or ():
        awards += _award(loaded, text, sides)
    last_side = None if last is None else _side(last, sides)
    tally = Tally(captured, awards, last_side, _tied_rounds(loaded, carried or ()))
    lines = loaded.score(tally)
    if last is None and lines != loaded.score(tally._replace(last_capturer=0)):
        raise KasinoError("the last capture scores in these rules; say whose it was with --last")
    points = [sum(line.points[side] for line in lines) for side in range(sides)]
    if as_json:
        say_json({"lines": [line._asdict() for line in lines], "points": points})
    else:
        names = [f"Side {side + 1}" + " (the rest)" * (side == len(cards)) for side in range(sides)]
        show_scores(names, lines, ("Round", points))


def _captured(
    rules: Rules, given: list[tuple[Card, ...]], sides: int | None
) -> list[tuple[Card, ...]]:
    named = [card for cards in given for card in cards]
    check_copies(rules, named)
    rest = tuple(sorted((Counter(rules.setup.deck) - Counter(named)).elements()))
    possible = sorted({rules.sides(players) for players in rules.player_counts})
    if sides is None:
        has_one_more = (rest or len(given) not in possible) and len(given) + 1 in possible
        sides = len(given) + bool(has_one_more)
    if sides not in possible:
        raise KasinoError(f"{rules.name} has {listed(possible, 'or')} sides, not {sides}")
    if sides == len(given) + 1:
        return [*given, rest]
    if sides != len(given):
        raise KasinoError(f"{sides} sides need --cards {sides - 1} or {sides} times")
    if rest and rules.setup.leftovers_to_last_capturer:
        raise KasinoError(f"no side has {spell(rest)}")
    return given


def _side(number: int, sides: int) -> int:
    if not 1 <= number <= sides:
        raise KasinoError(f"the sides are numbered 1 to {sides}, so there is no {number}")
    return number - 1


def _sweeps(rules: Rules, given: Sequence[str], sides: int) -> list[Earned]:
    counts = ",".join(given).replace(",", " ").split()
    if len(counts) > sides or not all(re.fullmatch("[0-9]{1,2}", count) for count in counts):
        raise KasinoError(f"--sweeps takes a count for each of the {sides} sides, like 2,0")
    award = next((award for award in rules.awards if award.on == "sweep"), None)
    earned: list[Earned] = []
    for side, count in enumerate(map(int, counts)):
        if award and count:
            earned += award.shares(_usual_points(award), side, sides) * count
    return earned


def _award(rules: Rules, text: str, sides: int) -> tuple[Earned, ...]:
    parts = _AWARD.fullmatch(text.strip())
    if parts is None:
        raise KasinoError(f"--award takes SIDE:LABEL or SIDE:LABEL=POINTS, not {quoted(text)}")
    award = _labelled(parts[2], rules.awards, "award")
    points = int(parts[3]) if parts[3] else _usual_points(award)
    return award.shares(points, _side(int(parts[1]), sides), sides)


def _usual_points(award: Award) -> int:
    if callable(award.points):
        raise KasinoError(f"'{award.label}' varies; give it like --award '1:{award.label}=5'")
    return award.points


def _tied_rounds(rules: Rules, labels: Sequence[str]) -> list[RoundResult]:
    """Earlier rounds in which these majorities were tied, and the others won."""
    carrying = [
        line for line in rules.lines if isinstance(line, Majority) and line.tie == "carry_over"
    ]
    ties = Counter(_labelled(label, carrying, "majority to carry over") for label in labels)
    return [
        RoundResult(
            0,
            tuple(ScoreLine(line.label, (int(ties[line] < ago),)) for line in carrying),
            (),
            (),
            (),
        )
        for ago in range(max(ties.values(), default=0), 0, -1)
    ]


def _labelled[T: (Award, Majority)](label: str, choices: Sequence[T], kind: str) -> T:
    for choice in choices:
        if choice.label.casefold() == label.strip().casefold():
            return choice
    known = f"; they have {listed(repr(each.label) for each in choices)}" if choices else ""
    raise KasinoError(f"these rules have no {kind} called {quoted(label)}{known}")
