name: Överspader
description: Swedish, with a point for each spade over six; to 21.
extends: swedish
scoring:
  most_spades: 0
  spades_over: {count: 6, points: 1}
match: {target: 21, tie: shared}
