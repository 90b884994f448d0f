name: Kryp-mulle
description: Mulle in which the lowest total wins.
extends: mulle
plugins: [krypkasino]
