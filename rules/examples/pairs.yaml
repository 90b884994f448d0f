# Two pairs, with no points for the sweeps that the last deal makes easy.
name: Pairs
description: Four players in two pairs; a tie is played on.
extends: kasino
players: {min: 4, max: 4}
teams: true                     # partners sit crosswise and pool their cards
scoring:
  sweeps: {last_deal: false}
match: {target: 16, tie: play_on}
