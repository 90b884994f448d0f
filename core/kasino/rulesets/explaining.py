"""A rule set in plain sentences, generated from what its plugins returned."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ..engine.cards import DECK, RANKS, SUITS, Card, CardValue, cards_of
from ..engine.dealing import Deal
from ..engine.rules import Rules
from ..engine.wording import listed, plural


def explain(rules: Rules) -> dict[str, list[str]]:
    """Sentences under each heading."""
    return {
        "The deal": list(_deal(rules)),
        "Card values": list(_values(rules)),
        "A turn": list(dict.fromkeys(rule.sentence for rule in rules.capture_rules)),
        "Points": [rule.sentence for rule in rules.scoring] or ["Nothing scores."],
        "Winning": list(_winning(rules)),
    }


def differences(first: Rules, second: Rules) -> list[tuple[str, Any, Any]]:
    """Each dotted key whose value differs, with both values. None stands for not set."""
    ours, theirs = dict(_flatten(first.settings)), dict(_flatten(second.settings))
    return [
        (key, ours.get(key), theirs.get(key))
        for key in ours | theirs
        if key not in ("name", "description") and ours.get(key) != theirs.get(key)
    ]


def _flatten(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in settings.items():
        if isinstance(value, Mapping):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _deal(rules: Rules) -> Iterator[str]:
    setup = rules.setup
    copies = max(Counter(setup.deck).values())
    missing = set(DECK) - set(setup.deck)
    decks = f" from {copies} decks" if copies > 1 else ""
    without = f", without {_names(missing, DECK, 'or')}" if missing else ""
    yield f"{listed(rules.player_counts, 'or')} players, {len(setup.deck)} cards{decks}{without}."
    if 4 in rules.player_counts and rules.sides(4) == 2:
        yield "Four players are two pairs, who sit crosswise and pool what they capture."
    by_deal: dict[Deal, list[int]] = defaultdict(list)
    for players in rules.player_counts:
        by_deal[setup.deals[players]].append(players)
    for deal, counts in by_deal.items():
        who = f"With {listed(counts, 'or')} players, each" if len(by_deal) > 1 else "Each player"
        yield (
            f"{who} gets {plural(deal.first_hand, 'card')} and the table gets {deal.table}. "
            f"When the hands are empty, each gets {deal.hand} more."
        )
    yield from (rule.sentence for rule in setup.between_deals)
    taker = "whoever captured last" if setup.leftovers_to_last_capturer else "nobody"
    yield f"What remains after the round goes to {taker}."


def _values(rules: Rules) -> Iterator[str]:
    usual: dict[str, None] = {}
    unusual: dict[CardValue, set[Card]] = defaultdict(set)
    for card in sorted(set(rules.setup.deck), reverse=True):
        if rules.values[card] != CardValue(card.number, card.number):
            unusual[rules.values[card]].add(card)
        elif not card.rank.isdigit():
            usual[f"{card.rank} {card.number}"] = None
    letters = f": {listed(usual)}" if usual else ""
    yield f"{'Unless named here, a' if unusual else 'A'} card counts its rank{letters}."
    for value, cards in unusual.items():
        hand, table = (listed(each or ["nothing"], "or") for each in (value.hand, value.table))
        counts = hand if hand == table else f"{hand} from the hand, and {table} on the table"
        names = _names(cards, rules.setup.deck)
        yield f"{names[0].upper()}{names[1:]}: {counts}."


def _names(cards: set[Card], deck: Sequence[Card], last_word: str = "and") -> str:
    """The cards as whole ranks and suits where they can be."""
    rest, names = set(cards), []
    selectors: Iterable[str] = (*RANKS, *SUITS.values())
    for selector in selectors:
        whole = cards_of(selector).intersection(deck)
        if whole & rest and whole <= cards:
            names.append(f"any {selector.removesuffix('s')}")
            rest -= whole
    return listed([*names, *sorted(rest, reverse=True)], last_word)


def _winning(rules: Rules) -> Iterator[str]:
    condition = rules.win_condition
    rounds = plural(condition.rounds or condition.most_rounds, "round")
    if condition.target is None:
        yield f"The match lasts {rounds}."
    else:
        yield (
            f"The match ends with the round in which a side reaches {condition.target}, "
            f"or after {rounds}."
        )
    yield f"The {'lowest' if condition.lowest_wins else 'highest'} total wins."
    yield from condition.sentences
    if condition.play_on:
        yield f"A tie is played on, up to round {condition.most_rounds}."
    else:
        yield "Sides that are still level share the win."
