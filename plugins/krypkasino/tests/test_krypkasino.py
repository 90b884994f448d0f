from collections import Counter

import pytest

import kasino
from kasino.testing import check_conformance

TWO_DECKS = "krypkasino-two-decks"


def moves(rules, table, hand):
    return {str(move) for move in kasino.Position(rules, table, hand).legal_moves()}


def play_on(game, until):
    while not until(game):
        game.play(next(game.legal_moves()))
    return game


@pytest.mark.parametrize("name", ["krypkasino", TWO_DECKS])
def test_conformance(name):
    check_conformance(name, matches=1, rounds=1)


def test_the_lowest_total_wins():
    game = play_on(kasino.Game(kasino.load_rules("krypkasino"), 3, seed=1), lambda g: g.is_over)
    assert len(set(game.scores)) == 3
    assert game.winners == (game.scores.index(min(game.scores)),)


def test_a_target_ends_the_match_when_anyone_reaches_it():
    rules = kasino.load_rules("krypkasino", {"match.target": 20})
    game = play_on(kasino.Game(rules, 3, seed=1), lambda game: game.is_over)
    assert max(game.results[-2].scores) < 20 <= max(game.scores)
    assert all(game.scores[side] == min(game.scores) < 20 for side in game.winners)


def test_the_forced_sweep_can_be_turned_off():
    rules = kasino.load_rules("krypkasino", {"krypkasino.forced_sweep": False})
    assert moves(rules, "5H 4C", "9S 5D KC") == {"9S takes 5H 4C", "5D takes 5H", "KC trails"}


def test_the_plugin_brings_its_capture_settings_unless_the_same_file_differs():
    added = kasino.load_rules("finnish", {"plugins": ["krypkasino"]})
    assert moves(added, "8H 8D KD", "8S") == {"8S takes 8H 8D"}
    freed = kasino.load_rules("finnish", {"plugins": ["krypkasino"], "capture.duty": "none"})
    assert moves(freed, "8H 8D KD", "8S") == {"8S takes 8H 8D", "8S trails"}


@pytest.mark.parametrize(
    ("table", "move", "reason"),
    [
        ("5H 4C", "KC trails", "a sweep is forced, and your 9S can take everything"),
        ("5H 4C", "5D takes 5H", "a sweep is forced, and your 9S can take everything"),
        ("5H QD", "5D trails", "5D can capture, so you may not trail it"),
        ("5H 5C QD", "5D takes 5H", "you must take all that you can, and this leaves a group of 5"),
    ],
)
def test_a_refusal_names_the_rule(table, move, reason):
    with pytest.raises(kasino.IllegalMoveError) as refused:
        kasino.Position(kasino.load_rules("krypkasino"), table, "9S 5D KC").check(move)
    assert str(refused.value) == reason


@pytest.mark.parametrize(
    ("players", "first_hand", "table"), [(2, 6, 4), (3, 5, 5), (4, 4, 8), (5, 4, 4), (6, 4, 8)]
)
def test_the_deal_with_two_decks(players, first_hand, table):
    game = kasino.Game(kasino.load_rules(TWO_DECKS), players, seed=1)
    assert (game.view(0).hand_sizes, len(game.view(0).table)) == ((first_hand,) * players, table)
    play_on(game, lambda game: game.position.stage.deal == 2)
    assert game.view(0).hand_sizes == (4,) * players


@pytest.mark.parametrize(
    ("cards", "points"),
    [("10D", 3), ("2S", 2), ("AS", 2), ("AH", 1), ("KS", 1), ("KH 10H 2D", 0)],
)
def test_card_points_with_two_decks(cards, points):
    lines = kasino.load_rules(TWO_DECKS).score(kasino.Tally([kasino.parse_cards(cards), []]))
    assert sum(line.points[0] for line in lines) == points


@pytest.mark.parametrize(
    ("table", "move", "points"),
    [
        ("5H 4C", "9S takes 5H 4C", 5),
        ("9H", "9S takes 9H", 5),
        ("9S", "9S takes 9S", 10),
        ("9S 9H", "9S takes 9S 9H", 5),
    ],
)
def test_a_sweep_costs_the_sweeper_and_pays_the_player_before(table, move, points):
    spot = kasino.Position(kasino.load_rules(TWO_DECKS), table, "9S", players=5)
    earned = [(award.side, award.points) for award in spot.awards(spot.check(move))]
    assert earned == [(0, points), (4, -points)]


def test_a_twin_costs_nothing_unless_it_sweeps():
    spot = kasino.Position(kasino.load_rules(TWO_DECKS), "9S KD", "9S")
    assert spot.awards(spot.check("9S takes 9S")) == ()


def test_picture_cards_are_set_aside_between_deals_and_go_with_the_leftovers():
    game, pictures = kasino.Game(kasino.load_rules(TWO_DECKS), seed=2), kasino.cards_of(*"JQK")
    for deal in range(2, game.position.stage.deals + 1):
        play_on(game, lambda game, deal=deal: game.position.stage.deal == deal)
        assert pictures.isdisjoint(game.position.table)
    set_aside = game.view(0).set_aside
    assert set_aside and pictures.issuperset(set_aside)
    (result,) = play_on(game, lambda game: game.results).results
    assert Counter(set_aside) <= Counter(result.leftovers)
    assert Counter(result.leftovers) <= Counter(result.cards[result.leftovers_to])
