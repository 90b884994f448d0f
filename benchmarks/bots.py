"""How far `expert` leads other bots, each shuffle played from every seat."""

from random import Random

import kasino
from kasino.bots.appraisal import Appraiser
from kasino.bots.base import candidates
from kasino.bots.registry import find_bot
from kasino.bots.simple import merit
from kasino.bots.simulation import simulate
from kasino.bots.trials import Plan
from kasino.rulesets.library import Library

# Bots are tuned on seeds below 1000, never on this one.
SEED = 2027
# A rule set, the players, and the number of matches.
CONTESTS = [
    ("kasino", "expert,greedy", 80),
    ("kasino", "expert,wary", 48),
    ("krypkasino", "expert,greedy", 30),
    ("byggkasino", "expert,greedy", 36),
    ("byggkasino", "expert,trailing", 14),
    ("mulle", "expert,greedy", 70),
    ("scopa", "expert,greedy", 90),
    ("kasino", "expert,greedy,greedy", 18),
    ("krypkasino", "expert,greedy,greedy", 15),
    ("mulle", "expert,greedy,expert,greedy", 24),
    ("kasino", "expert,casual", 16),
    ("kasino", "casual,greedy", 100),
    ("mulle", "casual,greedy", 40),
    ("kasino", "greedy,random", 200),
    ("byggkasino", "greedy,trailing", 200),
]


class TrailingBot:
    """Greedy, but it never builds unless it must."""

    def __init__(self, seed: int) -> None:
        pass

    def choose(self, view: kasino.View) -> kasino.Move:
        appraiser = Appraiser(view)
        return max(
            candidates(view),
            key=lambda move: (move.action != "build", merit(move, view, appraiser)),
        )


class WaryBot:
    """Greedy, less what the opponent's best reply gains on average. It is for two players."""

    HANDS = 32

    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: kasino.View) -> kasino.Move:
        moves, appraiser = candidates(view), Appraiser(view)
        if len(moves) == 1:
            return moves[0]
        games = [view.imagine(self._rng) for _ in range(self.HANDS)]

        def gain(move: kasino.Move, seen: kasino.View) -> float:
            return sum(merit(move, seen, appraiser)[:2])

        def best_reply(game: kasino.Game, move: kasino.Move) -> float:
            game = game.copy()
            game.play(move)
            if len(game.results) > len(view.results):
                return 0
            seen = game.view(game.turn)
            return max(gain(reply, seen) for reply in candidates(seen))

        def net(move: kasino.Move) -> float:
            return gain(move, view) - sum(best_reply(game, move) for game in games) / self.HANDS

        return max(moves, key=net)


RIVALS = {"wary": WaryBot, "trailing": TrailingBot}


def contest(name: str, players: str, matches: int, seed: int = SEED) -> str:
    library, names = Library(), players.split(",")
    bots = [RIVALS.get(each) or find_bot(library, each) for each in names]
    report = simulate(Plan([library.load(name).settings], names, bots, matches, seed))
    first = report["players"][0]
    low, high = first["lead_per_round_interval"]
    fewest, most = first["win_rate_interval"]
    return (
        f"{name:11} {players:28} {matches:4} matches  lead {first['lead_per_round']:+6.2f} "
        f"± {(high - low) / 2:.2f}  wins {first['win_rate']:4.0%} ({fewest:.0%}-{most:.0%})  "
        "ms {median:.3g}, p99 {p99:.3g}".format(**first["move_ms"])
    )


def run() -> None:
    for each in CONTESTS:
        print(contest(*each), flush=True)


if __name__ == "__main__":
    run()
