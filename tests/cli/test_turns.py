"""What a turn shows, and what can be typed at it."""

import json
import re

import pytest

from kasino import Game, load_rules, parse_cards
from kasino.matches.match import Match
from kasino.matches.players import seat_players
from kasino.matches.store import SaveFile
from kasino.rulesets.library import Library

CROWDED = " ".join(f"{rank}{suit}" for rank in range(2, 12) for suit in "HDC").replace("11", "J")


@pytest.fixture
def sit(kasino, tmp_path):
    """Types lines at a game whose first deal has this hand and this table."""

    def run(hand, table, *typed, rules="kasino", players=("you", "random")):
        hand, table = parse_cards(hand), parse_cards(table)
        deal = {"hand": len(hand), "table": len(table), "packet": 26}
        loaded = load_rules(rules, {"deal": deal, "players.max": 2})
        rest = list(loaded.setup.deck)
        for card in hand + table:
            rest.remove(card)
        shuffle = [*hand, *rest[: len(hand)], *table[:26], *table[26:], *rest[len(hand) :]]
        game = Game(loaded, 2, seed=1, shuffles=[shuffle])
        with Match(game, seat_players(players, ["random"]), Library()) as match:
            match.save_to(SaveFile(tmp_path / "game.json"))
        return kasino("resume", "game.json", typed=typed)

    return run


def listed(text):
    return re.findall(r"(?m)^ +\d+  (.+)", text)


def test_a_turn_shows_the_values_that_apply(sit):
    done = sit("AS 10D 5C KH", "AH 2S 9H 4C")
    assert "Table AH(1) 2S(2) 4C 9H" in done.rows
    assert "Hand 5C KH AS(14) 10D(16)" in done.rows
    assert "Round 1 of 9, deal 1 of 6" in done.out
    assert listed(done.out)[:2] == ["5C takes 4C AH", "KH takes 9H 4C"]


@pytest.mark.parametrize("typed", ["1", "KH", "♥k", "kh takes 4c+9h", " KH  take 9H, 4C "])
def test_ways_to_make_a_move(sit, typed):
    assert "you: KH takes 9H 4C" in sit("KH 3D", "9H 4C", typed).rows


def test_a_sweep_is_announced_and_counted(sit):
    rows = sit("KH 3D", "9H 4C", "KH").rows
    assert "Sweep! +1 for you" in rows
    assert "you 0 3 1 captured last" in rows


def test_a_card_with_several_moves_lists_them_largest_first(sit):
    done = sit("8S 3D", "8H 5C 3C KD", "8S", "1")
    moves = listed(done.out.split("you>")[1])
    assert moves == ["8S takes 8H 5C 3C", "8S takes 5C 3C", "8S takes 8H"]
    assert "you: 8S takes 8H 5C 3C" in done.rows


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("KS takes 9H 3C", "Not allowed: 9H and 3C make 12, and your king takes 13"),
        ("QS", "Not allowed: "),
        ("2D", "Not allowed: "),
        ("2D builds 5 with 3C", "Not allowed: "),
        ("7", "Not understood: the moves are numbered 1 to 1"),
        ("9" * 5000, "Not understood: "),
        ("1S", "Not understood: '1S' is not a card"),
        ("KS takes", "Not understood: cannot read 'KS takes' as a move"),
        ("undo", "Not undone: you have made no move to undo"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_input_gets_the_reason_and_another_try(sit, typed, reason):
    _, answer, move, *_ = sit("KS 2D", "9H 3C 10H 7D", typed, "1").out.split("you> ")
    assert answer.splitlines()[1].startswith(reason)
    assert "you: KS takes 10H 3C" in move


def test_a_long_list_is_cut_and_shows_every_card(sit):
    _, first, second, _ = re.split("you> |Hand", sit("AS 9S QS KS", CROWDED, "more").out)
    assert len(listed(first)) == len(listed(second)) == 12
    assert {move.split()[0] for move in listed(first)} == {"AS", "9S", "QS", "KS"}
    assert not set(listed(first)) & set(listed(second))
    assert "... and more" in first


def test_builds_do_not_crowd_out_a_capture(sit):
    done = sit("2C 9S 10S JS QS KS", "2H 3H 4H 5H 6H 7H 8H 9H", rules="byggkasino")
    assert "2C takes 2H" in listed(done.out)


def test_a_pile_shows_its_value_cards_lock_and_owner(sit):
    typed = "", "3C builds 8 with 5H 8H", ""
    done = sit("3C 8D", "5H 8H", *typed, rules="byggkasino", players=("Åsa", "Bo"))
    assert "Pile [8: 8H 5H 3C] locked, owned by Åsa" in done.rows


def test_a_mulle_is_announced(sit):
    assert "Mulle! +9 for you" in sit("9H 3D", "9H 4C", "9H takes 9H", rules="mulle").rows


def test_hint_rules_and_help_leave_the_turn_as_it_is(sit, tmp_path):
    done = sit("KH 3D", "9H 4C", "hint", "rules", "HELP", "quit", "1")
    _, hint, rules, help_, _ = done.out.split("you> ")
    assert "Try KH takes 9H 4C: it is your only legal move." in hint
    assert "The match lasts 9 rounds." in rules
    assert "undo" in help_
    assert json.loads((tmp_path / "game.json").read_bytes())["moves"] == []


def test_undo_shows_the_last_turn_again(sit):
    _, first, _, again = sit("KH 3D", "9H 4C", "1", "undo").out.split("── Kasino")
    assert again.partition("you>")[0] == first.partition("you>")[0]


def test_people_who_share_a_keyboard_cannot_undo(sit):
    done = sit("KH 3D", "9H 4C", "", "1", "", "undo", players=("Åsa", "Bo"))
    assert "Not undone: undo is only for one person playing against bots" in done.rows
