"""The promises that every rule set must keep. Each check raises `KasinoError` if one is broken."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from random import Random

from ..engine.cards import spell
from ..engine.errors import IllegalMoveError, KasinoError
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.notation import parse_table
from ..engine.position import Position
from ..engine.referee import holds, steps
from ..matches.players import Player
from ..matches.record import Record, Transcript

MOVES_TRIED = 12


def cards_are_conserved(game: Game) -> None:
    round_, here = game._round, game.position
    cards = Counter(chain(here.table, round_.set_aside, round_.shuffle[round_.dealt :]))
    cards.update(chain(*round_.hands, *round_.captured, *(pile.cards for pile in here.piles)))
    deck = Counter(game.rules.setup.deck)
    if cards != deck:
        odd = (cards - deck) + (deck - cards)
        raise KasinoError(f"cards were lost or doubled: {spell(odd)}")


def listed_moves_are_legal(position: Position, moves: Sequence[Move], rng: Random) -> None:
    *_, (_, _, offers) = steps(position)
    if not all(holds(position, offers, move) for move in moves[:MOVES_TRIED]):
        raise KasinoError("the capture rules give other moves when they run again")
    if not moves:
        raise KasinoError("the player to move has no legal move")
    if len(set(moves)) < len(moves):
        raise KasinoError(f"'{Counter(moves).most_common(1)[0][0]}' is listed twice")
    for move in rng.sample(moves, min(len(moves), MOVES_TRIED)):
        try:
            checked = _afresh(position).check(str(move))
        except KasinoError as error:
            raise KasinoError(f"'{move}' is listed, but checking refuses it: {error}") from None
        if checked != move:
            raise KasinoError(f"'{move}' reads back as another move, '{checked}'")
        if position.awards(move) != position.awards(move):
            raise KasinoError(f"the awards for '{move}' change from one call to the next")


def other_moves_are_refused(position: Position, moves: Sequence[Move], rng: Random) -> None:
    fresh = _afresh(position)
    for move in _near_misses(position, moves, rng):
        if move not in moves:
            try:
                fresh.check(move)
            except IllegalMoveError:
                continue
            raise KasinoError(f"'{move}' passes the check, but is not listed")


def position_round_trips(position: Position) -> None:
    table, piles = parse_table(position.text()[0])
    if table != position.table or [(pile.value, pile.cards) for pile in piles] != [
        (pile.value, pile.cards) for pile in position.piles
    ]:
        raise KasinoError("the position's text reads back as another table")


def imagined_game_agrees(game: Game, rng: Random) -> None:
    view = game.view(game.turn)
    imagined = view.imagine(rng)
    cards_are_conserved(imagined)
    seen = imagined.view(game.turn)
    if (seen.hand, seen.table, seen.hand_sizes) != (view.hand, view.table, view.hand_sizes):
        raise KasinoError("a game imagined from a view does not agree with it")


def record_round_trips(game: Game) -> None:
    players = [Player(name=f"seat {seat}") for seat in range(game.players)]
    text = Transcript.of(game).record(game, players).model_dump_json()
    loaded = Record.parse(text).replay(game.rules)
    if (loaded.turns, loaded.results, loaded.winners) != (game.turns, game.results, game.winners):
        raise KasinoError(
            "the saved game loads with other scores; a rule must depend only on its arguments"
        )


def _afresh(position: Position) -> Position:
    """The same position with nothing remembered, so that the rules run again."""
    return position._for(position.seat, position.hand)


def _near_misses(position: Position, moves: Sequence[Move], rng: Random) -> Iterator[Move]:
    for card in position.hand:
        yield Move(card, "trail")
        yield Move(card, "capture", tuple(sorted(position.table)), position.piles)
    for move in rng.choices(moves, k=MOVES_TRIED // 3):
        yield move._replace(card=rng.choice(position.hand))
        if move.action != "trail" and position.table:
            loose = [card for card in position.table if rng.random() < 0.5]
            yield move._replace(loose=tuple(sorted(loose)))
            yield move._replace(loose=move.loose[1:])
            yield move._replace(piles=position.piles[:1])
