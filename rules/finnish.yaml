name: Finnish kasino
description: Sweeps cancel and ties carry over; first to 16.
extends: kasino
capture: {duty: none}
scoring:
  most_spades: 2
  tied_majority: carry_over
  sweeps: {cancel: true, last_deal: false, until_score: 10}
match: {target: 16}
