name: Scopa
description: The Italian game with forty cards; first to 11.
extends: kasino
plugins: [scopa]
deck: {remove: [8, 9, 10]}
deal: {hand: 3, table: 4, packet: 1}
values: {A: 1, J: 8, Q: 9, K: 10, 2S: null, 10D: null}
capture: {duty: card}
scoring:
  most_spades: 0
  cards: {7D: 1, A: null, 2S: null, 10D: null}
  sweeps: {last_card: false}
match: {target: 11}
