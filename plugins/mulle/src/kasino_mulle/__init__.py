"""Mulle: two decks, where capturing a card together with its twin scores."""

from pathlib import Path

import kasino

from .captures import kasino_capture_rules
from .options import MulleOptions
from .scoring import kasino_scoring

__all__ = ["kasino_capture_rules", "kasino_manifest", "kasino_scoring"]


@kasino.hookimpl
def kasino_manifest() -> kasino.Manifest:
    return kasino.Manifest(
        options=MulleOptions, needs=["standard", "byggkasino"], rule_files=Path(__file__).parent
    )
