name: Krypkasino with two decks
description: Up to six players avoid spades, aces and costly sweeps.
extends: krypkasino
players: {min: 2, max: 6}
deck: {copies: 2}
deal:
  by_players:
    2: {first_hand: 6, table: 4}
    3: {first_hand: 5, table: 5}
    4: {table: 8}
    6: {table: 8}
values:
  2S: null
  10D: null
scoring:
  sweep: 0          # the penalties below take its place
  most_cards: 0
  most_spades: 0
  cards: {10D: 3, 2S: 2, AS: 2, A: 1, spades: 1}
krypkasino:
  sweep_penalty: 5
  twin_sweep_penalty: 10
  set_aside: [J, Q, K]
