name: Krypkasino
description: Avoid capturing; the lowest total after nine rounds wins.
extends: kasino
plugins: [krypkasino]
