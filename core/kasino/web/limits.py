"""How much the server takes from browsers. docs/web.md states these figures."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    message_bytes: int = 16 * 1024
    messages_per_second: float = 20
    message_burst: int = 100
    unsent_messages: int = 500
    connections: int = 500
    tables: int = 200
    idle_seconds: float = 120
    """How long a table with nobody at it stays in memory."""
    thinking_seconds: float = 60
    retry_seconds: float = 3
    """The pause before a bot tries again, after a move that failed or could not be saved."""


class Allowance:
    """A token bucket for one connection's messages."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._left = float(limits.message_burst)
        self._counted_at = time.monotonic()

    def spend(self) -> bool:
        """Count one message, and say whether it is within the limit."""
        now = time.monotonic()
        earned = (now - self._counted_at) * self._limits.messages_per_second
        self._left = min(self._left + earned, self._limits.message_burst) - 1
        self._counted_at = now
        return self._left >= 0
