"""Dealing, playing, copying and undoing."""

from collections.abc import Iterator
from itertools import islice

import pytest
from engine.playing import hands, played, random_play, state
from games.rule_sets import bundled

import kasino
from kasino import DECK, Game


def test_cards_are_dealt_two_at_a_time_and_only_the_first_deal_feeds_the_table():
    game = Game(bundled("kasino"), shuffles=[DECK])
    assert hands(game) == [DECK[0:2] + DECK[6:8], DECK[2:4] + DECK[8:10]]
    assert game.position.table == DECK[4:6] + DECK[10:12]
    for _ in islice(random_play(game), 9):
        pass
    assert hands(game) == [DECK[12:14] + DECK[16:18], DECK[14:16] + DECK[18:20]]
    assert game.view(0).stock_size == 32


@pytest.mark.parametrize("players", [2, 3, 4])
def test_play_goes_by_rising_seat_and_the_lead_moves_on_each_round(players):
    for index, result in enumerate(played(bundled("kasino"), players, rounds=5).results):
        assert [turn.seat for turn in result.turns] == [(index + n) % players for n in range(48)]


def test_the_leader_is_dealt_first():
    game = Game(bundled("kasino"), 3, shuffles=[DECK, DECK])
    first, second, third = hands(game)
    for _ in random_play(game, rounds=1):
        pass
    assert hands(game) == [third, first, second]


def test_the_seed_decides_the_game_and_each_round_has_a_new_shuffle():
    rules = bundled("kasino")
    assert state(played(rules, seed=1)) == state(played(rules, seed=1))
    assert len({*played(rules, seed=1).shuffles, *played(rules, seed=2).shuffles}) == 18


def test_a_shuffle_must_hold_the_deck():
    with pytest.raises(kasino.KasinoError, match="does not hold the deck"):
        Game(bundled("kasino"), shuffles=[DECK[:1] + DECK[:-1]])


def test_moves_are_found_only_as_they_are_asked_for():
    # This table has far more captures than could ever be listed.
    table = " ".join(str(card) for card in DECK * 2 if card.number < 7)
    position = kasino.Position(kasino.load_rules("kasino", {"deck.copies": 2}), table, "KS")
    moves = position.legal_moves()
    assert isinstance(moves, Iterator)
    assert all(position.check(move) == move for move in islice(moves, 20))


def test_a_refused_move_changes_nothing():
    game = Game(bundled("kasino"), shuffles=[DECK])
    before = state(game)
    for move in ("KS trails", "KD takes KH", "QD takes JD", "QD builds 12 with QS", "what"):
        with pytest.raises((kasino.IllegalMoveError, kasino.NotationError)):
            game.play(move)
    assert state(game) == before


def test_a_move_from_an_earlier_turn_is_checked_again():
    game = Game(bundled("kasino"), seed=1)
    move = next(game.legal_moves())
    game.play(move)
    with pytest.raises(kasino.IllegalMoveError, match="you do not hold"):
        game.play(move)


def test_a_finished_match_has_no_moves():
    game = played(bundled("children"))
    assert list(game.legal_moves()) == list(game.view(game.turn).legal_moves()) == []
    with pytest.raises(kasino.IllegalMoveError, match="the match is over"):
        game.play("2H trails")


def test_a_copy_plays_on_by_itself():
    game = played(bundled("mulle"), rounds=1)
    before, twin = state(game), game.copy()
    assert state(twin) == before
    for _ in random_play(twin):
        pass
    assert state(game) == before != state(twin)


@pytest.mark.parametrize(
    ("name", "players"), [("finnish", 3), ("mulle", 4), ("krypkasino-two-decks", 5)]
)
def test_undo_retraces_a_whole_match(name, players):
    game = Game(kasino.load_rules(name, {"match.rounds": 2}), players, seed=1)
    history = [(move, state(game)) for move in random_play(game)]
    end = state(game)
    for move, before in reversed(history):
        assert game.undo().move == move
        assert state(game) == before
    with pytest.raises(kasino.KasinoError, match="no move to undo"):
        game.undo()
    for move, _ in history:
        game.play(move)
    assert state(game) == end


def test_largest_first_answers_where_proving_the_largest_would_take_minutes():
    changes = {"deal.by_players.2.table": 40, "values.A.hand": 50}
    game = kasino.Game(kasino.load_rules("krypkasino-two-decks", changes), seed=1)
    move = next(game.legal_moves("AS", largest_first=True))
    assert game.position.check(move) == move
    assert len(move.loose) > 30
