name: Byggkasino
description: Build piles to capture later, and steal those of others.
extends: kasino
plugins: [byggkasino]
capture: {duty: none}
