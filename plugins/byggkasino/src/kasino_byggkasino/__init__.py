"""Byggkasino: a turn may also build a pile, to be captured later."""

from collections.abc import Mapping
from pathlib import Path

import kasino

from .building import Building
from .options import ByggOptions
from .owning import Owning
from .taking import TAKING


@kasino.hookimpl
def kasino_manifest() -> kasino.Manifest:
    return kasino.Manifest(
        options=ByggOptions, needs=["standard"], rule_files=Path(__file__).parent
    )


@kasino.hookimpl
def kasino_capture_rules(
    values: Mapping[kasino.Card, kasino.CardValue], options: ByggOptions
) -> list[kasino.CaptureRule]:
    return [
        TAKING,
        *Building(values, options).rules(),
        *Owning(values, options).rules(),
    ]
