name: Swedish kasino
description: Aces are 1 or 14, capturing is optional; first to 16.
extends: kasino
values:
  A: [1, 14]
  2S: null
  10D: null
capture: {duty: none}
scoring: {most_spades: 2, last_capture: 1}
match: {target: 16, tie: most_spades}
