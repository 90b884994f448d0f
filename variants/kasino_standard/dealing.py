"""The deck and the deal."""

from dataclasses import replace

import kasino

from .options import Deal, StandardOptions


@kasino.hookimpl
def kasino_setup(setup: kasino.Setup, options: StandardOptions) -> kasino.Setup:
    removed = kasino.cards_of(*options.deck.remove)
    player_counts = range(options.players.min, options.players.max + 1)
    setup = replace(
        setup,
        deck=tuple(card for card in setup.deck if card not in removed) * options.deck.copies,
        deals={players: _deal_for(players, options.deal) for players in player_counts},
        teams=options.teams,
        leftovers_to_last_capturer=options.capture.leftovers == "last_capturer",
    )
    if not setup.player_counts:
        raise kasino.OptionError(_why_nobody_can_play(setup), "deal", "deck", "players")
    return setup


def _deal_for(players: int, deal: Deal) -> kasino.Deal:
    if change := deal.by_players.get(players):
        deal = deal.model_copy(update=change.model_dump(exclude_none=True))
    return kasino.Deal(deal.first_hand or deal.hand, deal.hand, deal.table, deal.packet)


def _why_nobody_can_play(setup: kasino.Setup) -> str:
    cards, fewest = len(setup.deck), min(setup.deals)
    deal = setup.deals[fewest]
    needed = fewest * deal.first_hand + deal.table
    if needed > cards:
        return f"the first deal needs {needed} cards for {fewest} players; the deck has {cards}"
    return (
        f"the deal leaves {cards - deal.table} cards after the table's {deal.table}, which do not "
        f"divide evenly between any number of players from {fewest} to {max(setup.deals)}"
    )
