# Building kasino with the traditional count: 11 points a round besides sweeps.
name: Traditional count
description: Byggkasino with 3 for most cards; first to 21.
extends: byggkasino
scoring:
  most_cards: 3
  most_spades: 1
match:
  target: 21      # naming a target drops the inherited nine rounds
