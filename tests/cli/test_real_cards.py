"""`kasino moves` and `kasino score`."""

import pytest

SPOT = "--table", "10H 3C 9H KD", "--hand", "KS 5D"
SPADES = " ".join(f"{rank}S" for rank in [*range(2, 11), *"AJQK"])


def test_moves_are_listed_largest_first(kasino):
    assert kasino("moves", *SPOT).rows == ["KS takes KD 10H 3C", "KS takes 10H 3C", "KS takes KD"]


def test_a_cut_list_says_so(kasino):
    assert kasino("moves", *SPOT, "--limit", 2).rows[2].startswith("... and more")
    assert kasino("moves", *SPOT, "--limit", 2, "--json").json["more"]
    assert not kasino("moves", *SPOT, "--limit", 3, "--json").json["more"]


def test_one_cards_moves_under_a_changed_rule(kasino):
    command = "moves", *SPOT, "--card", "5d"
    assert kasino(*command).rows == ["That card has no legal move."]
    assert kasino(*command, "--set", "capture.duty=none").rows == ["5D trails"]


def test_a_move_is_checked(kasino):
    assert kasino("moves", *SPOT, "--check", "ks takes 3c+th") == (
        0,
        "Legal: KS takes 10H 3C\n",
        "",
    )
    reason = "9H and 3C make 12, and your king takes 13"
    command = "moves", *SPOT, "--check", "KS takes 9H 3C"
    assert kasino(*command) == (1, "", f"Not allowed: {reason}\n")
    refused = kasino(*command, "--json")
    assert (refused.status, refused.json["legal"], refused.json["reason"]) == (1, False, reason)


def test_a_position_can_have_piles(kasino):
    command = "moves", "byggkasino", "--table", "[8 mine: 5H 3C]", "--hand", "8D KS"
    assert kasino(*command).rows == ["8D takes [5H 3C]"]


@pytest.mark.parametrize(
    ("arguments", "points"),
    [
        (["--cards", "AS AH 10D"], [4, 5]),
        (["--cards", "AS AH 10D", "--sweeps", "2,1"], [6, 6]),
        (["--cards", "AS", "--cards", "10D"], [1, 2, 6]),
        (["--cards", SPADES, "--set", "scoring.most_spades=3"], [5, 6]),
        (["--cards=AS", "--cards=10D", "--sides=2", "--set=capture.leftovers=nobody"], [2, 2]),
        (["swedish", "--cards", "AS", "--last", 1], [2, 9]),
        (["finnish", "--cards", "AS", "--carried", "most cards", "--sweeps", "3,1"], [3, 10]),
        (["mulle", "--cards", "AS AS", "--award", "1:mulle=28", "--sweeps", 2], [30, 32]),
        (["krypkasino-two-decks", "--cards", "AS AS", "--sweeps", 2], [14, 28]),
    ],
)
def test_a_round_is_counted(kasino, arguments, points):
    assert kasino("score", *arguments, "--json").json["points"] == points


def test_the_count_shows_where_each_point_came_from(kasino):
    rows = kasino("score", "--cards", "AS AH 10D").rows
    assert rows[0].endswith("Side 1 Side 2 (the rest)")
    assert "Most cards (3) 0 (49) 1" in rows
    assert rows[-1] == "Round 4 5"


@pytest.mark.parametrize(
    ("command", "problem"),
    [
        ("moves --hand KS --table KS", "KS appears 2 times, and the deck has 1"),
        ("moves --hand KS --card 4D", "4D is not in the hand"),
        ("moves --hand 1S", "'1S' is not a card"),
        ("moves --hand KS --set sweep", "--set takes KEY=VALUE"),
        ("moves --hand KS --set scoring.swep=1", "--set: unknown key 'swep' in scoring; did you"),
        ("moves --hand KS --set match.rounds=yes", "--set: match.rounds must be a whole number"),
        ("moves --hand KS --set deck.remove=[J", "--set deck.remove: a [ is not closed"),
        ("moves --hand KS --set extends=mulle", "--set: only a file can have 'extends'"),
        ("score --cards AS --cards AS", "AS appears 2 times"),
        ("score --cards AS --cards 2S --sides 2", "no side has KS"),
        ("score --cards AS --sides 5", "Kasino has 2, 3 or 4 sides, not 5"),
        ("score --cards AS --sweeps 1,1,1", "--sweeps takes a count for each of the 2 sides"),
        ("score --cards AS --last 3", "the sides are numbered 1 to 2"),
        ("score --cards AS --award 1:mulle=9", "these rules have no award called 'mulle'"),
        ("score mulle --cards AS --award 1:mulle", "'Mulle' varies"),
        ("score swedish --cards AS", "the last capture scores in these rules"),
    ],
)
def test_refused_input_gets_its_reason(kasino, command, problem):
    done = kasino(*command.split())
    assert (done.status, done.out) == (1, "")
    assert done.err.startswith(problem)


@pytest.mark.parametrize("limit", ["many", "0", "1.5"])
def test_a_bad_number_is_a_usage_error(kasino, limit):
    done = kasino("moves", *SPOT, "--limit", limit)
    assert done.status == 2
    assert f"give a whole number from 1 to 10000000, not '{limit}'" in done.err
