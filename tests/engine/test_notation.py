"""The text forms of cards, moves and positions."""

import pickle

import pytest
from games.rule_sets import bundled
from hypothesis import given, settings
from hypothesis import strategies as st

import kasino
from kasino import Card, NotationError, Position

TABLE, HAND = "[8 theirs: 5H 3C] [12 mine locked: QH 7C 5D] 10H 3D 6D 8H", "KS 8S QS 2C"


def spot():
    return Position(bundled("byggkasino"), TABLE, HAND)


def test_every_card_reads_back_as_itself():
    assert len({str(card) for card in kasino.DECK}) == 52
    assert all(Card(str(card)) == card == pickle.loads(pickle.dumps(card)) for card in kasino.DECK)


@pytest.mark.parametrize(
    "text", ["10D", "10d", "TD", "td", "10♦", "♦10", "D10", "♦\ufe0fT", " 10D "]
)
def test_spellings_of_a_card(text):
    assert str(Card(text)) == "10D"


@pytest.mark.parametrize("text", ["", "1S", "11H", "10", "S", "ASS", "A S", "0D"])
def test_what_is_not_a_card(text):
    with pytest.raises(NotationError, match="is not a card"):
        Card(text)


def test_cards_are_separated_by_spaces_commas_or_plus_signs():
    assert kasino.parse_cards(" AS,2h + ♣3\t4D ") == tuple(map(Card, ["AS", "2H", "3C", "4D"]))


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("KS takes 3D 10H", "KS takes 10H 3D"),
        ("  ♠k  TAKES  th+3d ", "KS takes 10H 3D"),
        ("8S takes 8H [3C 5H]", "8S takes [5H 3C] 8H"),
        ("8S takes [8], 8H", "8S takes [5H 3C] 8H"),
        ("8S takes [8: 5H 3C]", "8S takes [5H 3C]"),
        ("8S takes [8 theirs: 5H 3C]", "8S takes [5H 3C]"),
        ("2c builds 8 with 6d [8]", "2C builds 8 with [5H 3C] 6D"),
    ],
)
def test_spellings_of_a_move(text, canonical):
    assert str(spot().check(text)) == canonical


@pytest.mark.parametrize(
    "text",
    ["", "KS", "KS takes", "KS eats 10H", "KS trails 10H", "2C builds with 6D", "2C builds 8",
     "8S takes [8", "8S takes []", "KS takes 10H 3X", "KS takes " + "3D " * 5000],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_an_unreadable_move_is_not_called_illegal(text):
    with pytest.raises(NotationError):
        spot().check(text)


def test_piles_with_the_same_cards_are_named_by_their_values():
    twins = Position(bundled("mulle"), "[8 theirs: 5H 3C] [2 theirs: 5H 3C]", "8S")
    assert [str(move) for move in twins.legal_moves()] == ["8S takes [8: 5H 3C]"]
    with pytest.raises(kasino.AmbiguousMoveError, match=r"\[2: 5H 3C\] or \[8: 5H 3C\]"):
        twins.check("8S takes [5H 3C]")


def test_a_position_reads_back_as_itself():
    table = "[6 partner: 4H 2H] [8 mine locked: 8D 5H 3C] [9 theirs: 7C 2C] KD 2D KD"
    assert Position(bundled("mulle"), table, "8S 4D 4D").text() == (table, "8S 4D 4D")


@pytest.mark.parametrize(
    ("name", "table", "hand", "reason"),
    [
        ("kasino", "KD", "KD", "KD appears 2 times"),
        ("mulle", "KD [13 mine: KD KS]", "KD", "KD appears 3 times"),
        ("children", "KD", "2S", "KD is not in the deck"),
        ("kasino", "KD", "", "the hand has no cards"),
        ("byggkasino", "[5H 3C]", "8S", "as a pile"),
        ("byggkasino", "[8 mine:]", "8S", "as a pile"),
        ("byggkasino", "[8 mine: 5H 3C", "8S", "do not match"),
        ("byggkasino", "[8 partner: 5H 3C]", "8S", "nobody has a partner"),
    ],
)
def test_an_impossible_position_is_refused(name, table, hand, reason):
    with pytest.raises(NotationError, match=reason):
        Position(bundled(name), table, hand)


FRAGMENTS = [
    *"[]:,+ -0\n\0♠٣²ſ",
    "mine",
    "locked",
    " takes ",
    " builds ",
    "[8]",
    "8S",
    "99",
    "1" * 50,
]


@st.composite
def damaged(draw, *texts):
    """One of the texts, with a few stretches cut out or replaced."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 4))
        text = text[:start] + draw(st.sampled_from(FRAGMENTS) | st.text(max_size=2)) + text[end:]
    return text


seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def assert_is_one_short_line(error):
    assert str(error).isprintable() and 0 < len(str(error)) < 300


@seeded
@given(damaged("10D", "♠2", "AS 2h,TD") | st.text())
def test_damaged_cards_are_read_or_refused(text):
    try:
        cards = kasino.parse_cards(text)
    except NotationError as error:
        assert_is_one_short_line(error)
    else:
        assert kasino.parse_cards(" ".join(map(str, cards))) == cards


@seeded
@given(damaged("KS takes 10H 3D", "8S takes [8: 5H 3C] 8H", "2C builds 8 with [8] 6D", "2C trails"))
def test_a_damaged_move_is_legal_or_refused(text):
    try:
        move = spot().check(text)
    except (NotationError, kasino.IllegalMoveError) as error:
        assert_is_one_short_line(error)
    else:
        assert move in spot().legal_moves()


@seeded
@given(damaged(TABLE), st.just(HAND) | damaged(HAND))
def test_a_damaged_position_is_read_or_refused(table, hand):
    rules = bundled("byggkasino")
    try:
        position = Position(rules, table, hand)
        moves = list(position.legal_moves())
    except kasino.KasinoError as error:
        assert_is_one_short_line(error)
    else:
        assert list(Position(rules, *position.text()).legal_moves()) == moves
