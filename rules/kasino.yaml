name: Kasino
description: Match or add up table cards; most points wins.
plugins: [standard]
players: {min: 2, max: 4}
teams: false                # true: with four players, seats 0+2 play seats 1+3
deck: {copies: 1}
deal: {hand: 4, table: 4, packet: 2}
values:                     # other cards count their rank, J Q K = 11 12 13; a list is a choice
  A: {hand: 14, table: 1}
  2S: {hand: 15, table: 2}
  10D: {hand: 16, table: 10}
capture:
  duty: hand                # none | card | hand
  take: any                 # any | all
  leftovers: last_capturer  # or nobody
scoring:
  sweep: 1
  most_cards: 1
  most_spades: 1
  last_capture: 0
  cards: {A: 1, 2S: 1, 10D: 2}
match: {rounds: 9}          # or {target: 16}
