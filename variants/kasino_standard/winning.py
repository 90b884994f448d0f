"""The length of a match, and its ties."""

from dataclasses import replace

import kasino

from .options import StandardOptions


@kasino.hookimpl
def kasino_win_condition(
    condition: kasino.WinCondition, options: StandardOptions
) -> kasino.WinCondition:
    match = options.match
    condition = replace(
        condition, rounds=match.rounds, target=match.target, play_on=match.tie == "play_on"
    )
    if match.tie != "most_spades":
        return condition
    sentence = "A tie goes to the leader with most spades in the last round."
    return replace(condition, tie_break=_spades, sentences=(*condition.sentences, sentence))


def _spades(last_round: kasino.RoundResult) -> list[int]:
    return [sum(card.suit == "S" for card in cards) for cards in last_round.cards]
