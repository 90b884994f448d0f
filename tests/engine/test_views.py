"""A view holds all that its seat may know and nothing else, and imagines games that fit it."""

import gc
from collections import Counter
from random import Random
from types import FunctionType, ModuleType, SimpleNamespace

import pytest
from engine.playing import face_up, hands, public_state, random_play
from games import brute_force
from games.rule_sets import SEATINGS, bundled
from games.rulebooks import BOOKS

import kasino
from kasino.engine.memo import Memo

SEED = 987_654_321_987


def reachable(root, stop_at=()):
    """Every object that `root` refers to, however privately, but not through code's globals."""
    found, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) in found or isinstance(item, (type, ModuleType, *stop_at)):
            continue
        found[id(item)] = item
        is_function = isinstance(item, FunctionType)
        waiting += item.__closure__ or () if is_function else gc.get_referents(item)
    return found.values()


@pytest.mark.parametrize(("name", "players"), SEATINGS)
def test_a_view_refers_to_no_hidden_card(name, players):
    game = kasino.Game(bundled(name), players, SEED)
    for number, _ in enumerate(random_play(game, rounds=1)):
        # Every seat in every third turn: both the player to move and the others.
        for view in map(game.view, range(players) if number % 3 == 0 else ()):
            objects = reachable(view, stop_at=[kasino.Rules, Memo])
            cards = {item for item in objects if isinstance(item, kasino.Card)}
            assert cards == {*view.hand, *face_up(view)}


@pytest.mark.parametrize("name", ["kasino", "kryp-mulle"])
def test_not_even_the_rules_lead_from_a_view_to_the_game(name):
    game = kasino.Game(kasino.load_rules(name), seed=SEED)
    for _ in zip(range(50), random_play(game), strict=False):
        pass
    secrets = [game, SEED, game.shuffles[0], game.view(0).hand]

    def secrets_behind(root):
        objects = [item for item in reachable(root) if type(item) in (kasino.Game, int, tuple)]
        return [secret for secret in secrets if secret in objects]

    assert secrets_behind(game) == secrets
    assert secrets_behind(game.view(1)) == []


def test_games_that_differ_only_in_hidden_cards_imagine_the_same_game():
    rules = kasino.load_rules("kasino", {"deal.packet": 4})
    own, other, table, stock = (kasino.DECK[a:b] for a, b in [(0, 4), (4, 8), (8, 12), (12, 52)])
    shuffles = [own + other + table + stock, own + stock[:4] + table + stock[:3:-1] + other]
    games = [kasino.Game(rules, 2, seed, shuffles=[each]) for seed, each in enumerate(shuffles)]
    first, second = (game.view(0).imagine(Random(1)) for game in games)
    for move in random_play(first, rounds=2):
        assert hands(first) == hands(second)
        second.play(move)


def test_a_view_does_not_change_when_the_game_goes_on():
    game = kasino.Game(bundled("mulle"), seed=1)
    view, expected = game.view(0), public_state(game.view(0))
    moves = list(game.legal_moves())
    for _ in random_play(game, rounds=1):
        pass
    assert (public_state(view), list(view.legal_moves())) == (expected, moves)


def test_a_seat_has_no_moves_out_of_turn():
    view = kasino.Game(bundled("finnish"), seed=1).view(1)
    assert list(view.legal_moves()) == []
    with pytest.raises(kasino.IllegalMoveError, match="not your turn"):
        view.check(f"{view.hand[0]} trails")


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_for_an_empty_seat(seat):
    with pytest.raises(kasino.KasinoError, match="seats run from 0 to 1"):
        kasino.Game(bundled("kasino"), players=2).view(seat)


def assert_this_deal_was_legal(book, game, turns):
    """Take the turns back one at a time, and see that the hands would have allowed each."""
    held = hands(game)
    for turn in reversed(turns):
        held[turn.seat] += (turn.move.card,)
        if len(turn.table) <= 8:
            then = SimpleNamespace(
                seat=turn.seat, hand=held[turn.seat], table=turn.table, piles=turn.piles
            )
            assert turn.move in brute_force.legal_moves(book, then)


@pytest.mark.parametrize(("name", "players"), SEATINGS)
def test_an_imagined_game_agrees_with_the_view_and_with_the_play_so_far(name, players):
    game, rng = kasino.Game(bundled(name), players, seed=2), Random(0)
    starts = {}
    for number, _ in enumerate(random_play(game, rounds=1)):
        start = starts.setdefault(game.position.stage.deal, number)
        if rng.random() < 0.25:
            view = game.view(rng.randrange(players))
            imagined = view.imagine(rng)
            seen = imagined.view(view.seat)
            assert (public_state(seen), seen.hand) == (public_state(view), view.hand)
            assert_this_deal_was_legal(BOOKS[name], imagined, view.turns[start:])


@pytest.mark.parametrize("name", ["finnish", "mulle", "krypkasino-two-decks"])
def test_an_imagined_game_plays_to_the_end_with_the_whole_deck(name):
    game = kasino.Game(kasino.load_rules(name, {"match.rounds": 3}), 3, seed=1)
    for _ in zip(range(110), random_play(game), strict=False):
        pass
    imagined = game.view(1).imagine(Random(0))
    for _ in random_play(imagined):
        pass
    assert len(imagined.results) == 3
    for result in imagined.results:
        assert sum(map(Counter, result.cards), Counter()) == Counter(game.rules.setup.deck)


def test_any_unseen_card_may_be_imagined_in_a_hand():
    view, rng = kasino.Game(bundled("kasino"), seed=1).view(0), Random(0)
    imagined = {card for _ in range(200) for card in view.imagine(rng).view(1).hand}
    assert imagined == set(view.unseen) == set(kasino.DECK) - {*view.hand, *view.table}


def test_a_likelihood_favours_hands_that_explain_the_play():
    game = kasino.Game(bundled("finnish"), 2, SEED)
    game.play(next(game.legal_moves()))
    view, rng = game.view(1), Random(1)

    def dislikes_spades(_move, position):
        return 1e-6 if position.hand[-1].suit == "S" else 1

    def spades(likelihood):
        imagined = [view.imagine(rng, likelihood).view(0).hand for _ in range(30)]
        return sum(card.suit == "S" for hand in imagined for card in hand)

    assert spades(dislikes_spades) == 0 < spades(None)
