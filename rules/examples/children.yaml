# A first game for someone who is learning to add.
name: Children's kasino
description: No picture cards, every card counts what it shows, three short rounds.
extends: kasino
deck:
  remove: [J, Q, K]
values:           # null removes an inherited setting, so these count their rank
  A: null
  2S: null
  10D: null
capture:
  duty: none      # missing a capture is allowed
match:
  rounds: 3
