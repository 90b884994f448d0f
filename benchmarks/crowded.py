"""The slowest answers on crowded tables, each from rules that were just loaded."""

import gc
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random
from time import thread_time

import kasino
from kasino.rulesets.library import Library

TABLES = 30
BOT_TABLES = 6
COLUMNS = ("first move", "check", "12 largest", "greedy", "expert")


def crowded_game(rules: kasino.Rules, size: int, rng: Random) -> kasino.Game:
    """A game whose table is any cards or, which is harder, mostly low ones."""
    deck = list(rules.setup.deck)
    spread = rng.choice([8, 1000])
    deck.sort(key=lambda card: card.number + spread * rng.random())
    table, rest = deck[:size], rng.sample(deck[size:], len(deck) - size)
    hands = 2 * rules.setup.deals[2].first_hand
    return kasino.Game(rules, 2, 0, shuffles=[rest[:hands] + table + rest[hands:]])


def hard_moves(position: kasino.Position, rng: Random) -> Iterator[kasino.Move]:
    """Huge captures and builds whose total fits, so that only a search can tell if they split."""
    values = position.rules.values
    for card in position.hand:
        yield kasino.Move(card, "trail")
        value = values[rng.choice(position.hand)].hand[-1]
        tries = [("capture", values[card].hand[-1], 0), ("build", value, values[card].table[0])]
        for action, target, own in tries:
            for _ in range(100):
                loose = [c for c in position.table if c.number <= target and rng.random() < 0.9]
                if loose and (own + sum(each.number for each in loose)) % target == 0:
                    yield kasino.Move(card, action, tuple(loose), (), target if own else 0)
                    break


def milliseconds(task: Callable[..., object], *arguments: object) -> float:
    gc.collect()  # Otherwise this pays for freeing the rule sets that were loaded before it.
    start = thread_time()
    with suppress(kasino.IllegalMoveError):
        task(*arguments)
    return (thread_time() - start) * 1000


def slowest(library: Library, name: str, size: int) -> dict[str, float]:
    rng, times = Random(size), {column: [] for column in COLUMNS}
    deal = {"deal.packet": 26, "deal.table": size, "deal.by_players.2.table": size}
    tasks = {
        "first move": lambda game: next(game.legal_moves()),
        "12 largest": lambda game: list(islice(game.legal_moves(largest_first=True), 12)),
    }
    for bot in ("greedy", "expert"):
        tasks[bot] = lambda game, bot=kasino.load_bot(bot, 1): bot.choose(game.view(0))  # noqa: B008
    for table in range(TABLES):
        shuffles = crowded_game(library.load(name, deal), size, rng).shuffles

        def fresh(shuffles=shuffles) -> kasino.Game:
            return kasino.Game(library.load(name, deal), 2, 0, shuffles=shuffles)

        for column in list(tasks)[: None if table < BOT_TABLES else 1]:
            times[column].append(milliseconds(tasks[column], fresh()))
        for move in hard_moves(fresh().position, rng):
            times["check"].append(milliseconds(fresh().position.check, move))
    return {column: max(each) for column, each in times.items()}


def run() -> None:
    library = Library()
    gc.freeze()
    for size in (30, 40):
        print(f"{f'Slowest ms, {size} cards':22}", *(f"{column:>10}" for column in COLUMNS))
        for entry in library.catalog.entries.values():
            if entry.is_installed and len(library.load(entry.name).setup.deck) >= size + 8:
                figures = slowest(library, entry.name, size).values()
                print(f"{entry.name:22}", *(f"{figure:10.1f}" for figure in figures), flush=True)


if __name__ == "__main__":
    run()
