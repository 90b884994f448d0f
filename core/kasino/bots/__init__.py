"""Players that work from a view, and the simulator that measures them."""

from .base import Bot
from .registry import load_bot

__all__ = ["Bot", "load_bot"]
