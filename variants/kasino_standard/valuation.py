"""What a card counts in the hand and on the table."""

import kasino

from .options import StandardOptions


@kasino.hookimpl
def kasino_card_valuation(
    card: kasino.Card, value: kasino.CardValue, options: StandardOptions
) -> kasino.CardValue:
    # From the suit to the card itself, so that the most exact selector has the last word.
    for selector in reversed(card.selectors):
        if given := options.values.get(selector):
            value = kasino.CardValue(given.hand or value.hand, given.table or value.table)
    return value
