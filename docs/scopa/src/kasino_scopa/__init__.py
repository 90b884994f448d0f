from pathlib import Path

import kasino

PRIMES = {"7": 21, "6": 18, "A": 16, "5": 15, "4": 14, "3": 13, "2": 12}


@kasino.hookimpl
def kasino_manifest():
    return kasino.Manifest(needs=["standard"], rule_files=Path(__file__).parent)


@kasino.hookimpl
def kasino_capture_rules():
    sentence = "A card takes only one equal card or, if none lies there, one group."
    return [kasino.Amend(sentence, one_card_or_group)]


def one_card_or_group(offers, position):
    amended = []
    for offer in offers:
        if offer.action == "capture" and offer.groups:
            value = offer.groups.value
            has_equal = value in position.sums(most=1)
            offer = offer.but(groups=kasino.Groups(value, most=1, size=1 if has_equal else None))
        amended.append(offer)
    return amended


@kasino.hookimpl
def kasino_scoring():
    sentence = "The best primiera scores 1: a side's best card in each of the four suits."
    return [
        kasino.Majority("Most diamonds", points=1, of="diamonds"),
        kasino.Line("Primiera", sentence, best_primiera),
    ]


def best_primiera(tally):
    totals = [primiera(cards) for cards in tally.cards]
    return [int(total == max(totals) and totals.count(total) == 1) for total in totals]


def primiera(cards):
    best = {}
    for card in cards:
        best[card.suit] = max(best.get(card.suit, 0), PRIMES.get(card.rank, 10))
    return sum(best.values()) if len(best) == 4 else 0
