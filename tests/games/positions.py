"""Random positions, and moves that are nearly legal in them."""

import kasino
from kasino import Move


def random_position(rules, book, rng, loose):
    """A position with `loose` loose cards, which leans to the cards that make sums and twins."""
    lean = rng.choice([0, 0.1, 0.3])
    # Twins share a weight, so that they tend to come out together.
    weights = {card: rng.random() + lean * card.number / 4 for card in kasino.DECK}
    deck = sorted(rules.setup.deck, key=lambda card: weights[card] + rng.random() / 4)
    table, rest = deck[:loose], deck[loose:]
    pool = rest[: rng.choice([8, len(rest)])]
    hand = rng.sample(pool, rng.randint(1, 4))
    for card in hand:
        rest.remove(card)
    players = rng.choice(rules.player_counts)
    owners = ["mine", "theirs", *["partner"] * (rules.sides(players) < players)]
    piles = _random_piles(book, rng, hand, rest, owners) if book.builds else []
    text = " ".join(map(str, [*piles, *table]))
    return kasino.Position(rules, text, " ".join(map(str, hand)), players=players)


def _random_piles(book, rng, hand, spare, owners):
    held = [value for card in hand for value in sorted(book.hand_values(card))]
    values = rng.choices([*held, *held, *range(1, 17)], k=rng.randint(0, 3))
    piles, owned = [], []
    for value in dict.fromkeys(values):
        owner = rng.choice(owners)
        if owner == "mine" and not book.covers(hand, [*owned, value]):
            owner = "theirs"
        owned += [value] * (owner == "mine")
        lock = rng.choice(["", "", " locked"])
        piles.append(f"[{value} {owner}{lock}: {spare.pop()} {spare.pop()}]")
    return piles


def near_misses(position, moves, rng):
    """Moves that differ from one of `moves` in one respect, and each card's simplest moves."""
    table, piles = tuple(sorted(position.table)), position.piles
    for card in position.hand:
        yield Move(card, "trail")
        if table or piles:
            yield Move(card, "capture", table, piles)
    for move in moves:
        yield move._replace(card=rng.choice(position.hand))
        if move.action == "trail":
            continue
        yield move._replace(action="capture", value=0)
        yield move._replace(action="build", value=rng.randint(1, 16))
        for loose in _with_one_toggled(move.loose, table):
            if loose or move.piles:
                yield move._replace(loose=loose)
        for touched in _with_one_toggled(move.piles, piles):
            if touched or move.loose:
                yield move._replace(piles=touched)


def _with_one_toggled(chosen, available):
    for item in dict.fromkeys(available):
        changed = list(chosen)
        if item in chosen:
            changed.remove(item)
        else:
            changed.append(item)
        yield tuple(sorted(changed))
