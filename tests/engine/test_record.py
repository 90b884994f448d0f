"""A record saved at any move loads to the same game."""

import json

import pytest
from engine.playing import played, random_play, state
from games.rule_sets import bundled

import kasino
from kasino.engine.errors import SaveError
from kasino.matches.players import Player
from kasino.matches.record import Record, Transcript
from kasino.rulesets.library import Library


def saved(game, transcript=None):
    players = [Player(name=f"seat {seat}") for seat in range(game.players)]
    return (transcript or Transcript.of(game)).record(game, players).model_dump_json()


@pytest.mark.parametrize(
    ("name", "players", "rounds"),
    [("kasino", 2, 2), ("finnish", 3, 2), ("mulle", 4, 1), ("krypkasino-two-decks", 6, 1)],
)
def test_a_record_from_any_move_loads_to_the_same_game(name, players, rounds):
    library = Library()
    game = kasino.Game(library.load(name, {"match.rounds": rounds}), players, seed=3)

    def reloaded():
        record = Record.parse(saved(game))
        return record.replay(library.restore(record.rules))

    for _ in random_play(game):
        assert state(reloaded()) == state(game)
    assert state(reloaded()) == state(game)


def test_a_record_with_an_empty_table_loads():
    game = kasino.Game(kasino.load_rules("kasino", {"deal.table": 0}), seed=1)
    loaded = Record.parse(saved(game)).replay(game.rules)
    assert loaded.position.table == ()
    assert state(loaded) == state(game)


def test_a_transcript_kept_move_by_move_equals_a_fresh_one():
    game = kasino.Game(bundled("byggkasino"), seed=1)
    transcript = Transcript.of(game)
    for turn in played(game.rules, rounds=2, seed=1).turns:
        game.play(turn.move)
        transcript = transcript.after(turn.move, game)
    assert saved(game, transcript) == saved(game)


def test_a_loaded_game_goes_on_to_the_same_shuffles():
    whole, game = played(bundled("kasino"), seed=5), kasino.Game(bundled("kasino"), seed=5)
    loaded = Record.parse(saved(game)).replay(game.rules)
    for turn in whole.turns:
        loaded.play(turn.move)
    assert state(loaded) == state(whole)


def test_an_illegal_move_in_a_record_is_reported_by_its_number():
    game = played(bundled("kasino"), rounds=1)
    content = json.loads(saved(game))
    content["moves"][6] = content["moves"][0]
    with pytest.raises(SaveError, match="damaged at move 7: you do not hold"):
        Record.parse(json.dumps(content)).replay(game.rules)
