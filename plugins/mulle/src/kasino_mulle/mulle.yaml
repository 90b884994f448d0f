name: Mulle
description: Two decks and building; capture twins together.
extends: kasino
plugins: [byggkasino, mulle]
teams: true
deck: {copies: 2}
deal: {hand: 8, table: 8}
capture: {duty: card, take: all}
scoring:
  most_cards: 0
  most_spades: 0
  cards: null
match: {rounds: 2}
byggkasino: {group_size: 2, lowering: true, change_own: false}
mulle:
  intag: {AS: 2, 2S: 2, 10D: 2, A: 1, spades: 1}
  intag_points: 2
