"""Playing, undoing and resuming."""

import pytest

import kasino
from kasino.matches.match import Match
from kasino.matches.players import Player, display_names, seat_players
from kasino.matches.store import read_game, read_record
from kasino.rulesets.library import Library


@pytest.mark.parametrize("rules", ["kasino", "krypkasino-two-decks", "kryp-mulle"])
def test_the_file_holds_the_game_after_every_move(start, path, rules):
    library = Library()
    with start(rules=rules, library=library) as match:
        while not match.game.results:
            match.play(next(match.game.legal_moves()))
            _, loaded = read_game(path, library)
            assert loaded.turns == match.game.turns
            assert loaded.position.text() == match.game.position.text()


def test_a_refused_move_is_not_saved(start, path):
    with start() as match:
        before = path.read_bytes()
        with pytest.raises(kasino.IllegalMoveError):
            match.play("KS takes KS KS")
    assert path.read_bytes() == before


def test_editing_or_deleting_the_rule_file_does_not_change_the_game(start, path, tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text("extends: kasino\nscoring: {most_cards: 50}")
    with start(48, rules=file) as before:
        file.unlink()
    with Match.resume(path, Library()) as after:
        assert after.game.rules.settings["scoring"]["most_cards"] == 50
        assert after.game.scores == before.game.scores


def test_a_bot_makes_the_same_move_after_resuming(start, path):
    def choice(match):
        return match.bot_to_move.choose(match.game.view(1))

    with start(1, rules="mulle") as before:
        move = choice(before)
    with Match.resume(path, Library()) as after:
        assert choice(after) == move


@pytest.mark.parametrize(("moves", "left"), [(2, 0), (3, 2), (48, 46), (49, 46), (51, 49)])
def test_undo_goes_back_to_the_persons_last_turn_and_is_saved(start, path, moves, left):
    with start(moves) as match:
        turns = match.game.turns
        match.undo()
    with Match.resume(path, Library()) as resumed:
        assert resumed.game.turns == match.game.turns == turns[:left]
        assert resumed.game.turn == 0


def test_there_is_nothing_to_undo_before_the_person_has_moved(start):
    with start(1, players=("random", "you")) as match:
        assert not match.can_undo
        with pytest.raises(kasino.KasinoError, match="no move to undo"):
            match.undo()


def test_a_new_player_in_a_seat_is_saved(start, path):
    with start() as match:
        match.reseat(1, Player(name="Bo"))
    assert match.people == [0, 1]
    assert read_record(path).players[1] == Player(name="Bo")


def test_names_are_told_apart_and_cannot_drive_a_terminal():
    players = seat_players(["Greedy", " Bo ", "Bo", "\x1b[2J"], ["greedy"])
    assert [player.bot for player in players] == ["greedy", None, None, None]
    assert display_names(players) == ["Greedy", "Bo #1", "Bo #2", "\ufffd[2J"]
