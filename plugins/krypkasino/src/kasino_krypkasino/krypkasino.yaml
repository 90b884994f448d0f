name: Krypkasino
description: Avoid capturing; the lowest total wins.
extends: kasino
plugins: [krypkasino]
