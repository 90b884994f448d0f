"""The menu that `kasino` opens with."""

from collections.abc import Sequence

from ..bots.registry import available_bots
from ..engine.errors import KasinoError
from ..engine.rules import Rules
from ..engine.wording import listed
from ..matches.match import Match
from ..matches.store import Saved
from ..rulesets.library import Library
from .output import ask, complain, say, say_items
from .playing import (
    default_players,
    describe,
    new_match,
    resume_match,
    run_match,
    unfinished_games,
)

GAMES_TO_RESUME = 3


def run_menu() -> None:
    library = Library()
    rule_sets, problems = library.survey()
    complain(*problems)
    saves = {f"r{number}": each for number, each in enumerate(unfinished_games(GAMES_TO_RESUME), 1)}
    names = [each.entry.name for each in rule_sets]

    say("Kasino", "bold")
    rows = [(f"{n:2} {each.entry.name}", each.description) for n, each in enumerate(rule_sets, 1)]
    say_items(rows + [(f"{key} resume", describe(saved)) for key, saved in saves.items()], indent=0)
    try:
        choice = _choose_game(library, names, saves)
        match = _choose_players(library, choice) if isinstance(choice, Rules) else choice
    except EOFError:
        say()
        return
    if isinstance(match, Match):
        run_match(match)
    else:
        resume_match(match.path, library)


def _choose_game(library: Library, names: Sequence[str], saves: dict[str, Saved]) -> Rules | Saved:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    while True:
        answer = _ask("Game", "1")
        key = "r1" if answer.lower() in ("r", "resume") else answer.lower()
        if key in saves:
            return saves[key]
        try:
            if answer.isdecimal() and answer not in numbered:
                raise KasinoError(f"choose a number from 1 to {len(names)}, or a name")
            return library.load(numbered.get(answer, answer))
        except KasinoError as error:
            complain(str(error))


def _choose_players(library: Library, rules: Rules) -> Match:
    say(
        f"{rules.name} is for {listed(rules.player_counts, 'or')} players. Put commas between them."
    )
    say(f"The bots are {listed(available_bots(library))}; any other name is a person.")
    while True:
        try:
            return new_match(
                library, rules, _ask("Players", default_players(rules)).split(","), None
            )
        except KasinoError as error:
            complain(str(error))


def _ask(question: str, default: str) -> str:
    answer = ask(f"{question} [{default}]: ")
    if answer.lower() in ("q", "quit"):
        raise EOFError
    return answer or default
