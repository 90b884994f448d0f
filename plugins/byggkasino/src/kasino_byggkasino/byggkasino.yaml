name: Byggkasino
description: Build piles to capture later, and steal the piles of others.
extends: kasino
plugins: [byggkasino]
capture: {duty: none}
