import pytest

import kasino
from kasino.matches.match import Match
from kasino.matches.players import seat_players
from kasino.matches.store import SaveFile
from kasino.rulesets.library import Library


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def start(path):
    """Starts a match that is saved at `path`, and makes that many moves."""

    def run(moves=0, *, rules="kasino", players=("you", "random"), library=None):
        library = library or Library()
        game = kasino.Game(library.load(rules), len(players), seed=1)
        match = Match(game, seat_players(players, ["random"]), library)
        match.save_to(SaveFile(path))
        for _ in range(moves):
            match.play(next(match.game.legal_moves(largest_first=True)))
        return match

    return run
