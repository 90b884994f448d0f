"""The conformance kit: one call checks that a rule set keeps the engine's promises."""

from .conformance import ConformanceError, check_conformance

__all__ = ["ConformanceError", "check_conformance"]
