"""How much a room takes. docs/teach/room-network.md states these."""

import time

MAX_PUPILS = 500
MAX_CONNECTIONS = 900
MAX_PAGES_EACH = 4
MAX_MESSAGE_BYTES = 4096
SECONDS_TO_JOIN = 10
# How many at once, and then how many a second.
ACTIONS = WRONG_CODES = 100, 20
# A sender keeps below that, since messages may arrive closer together than they left.
SENDING = 50, 18


class RateLimit:
    """A store of turns that fills up again as time passes."""

    def __init__(self, most: int, per_second: int) -> None:
        self._most, self._per_second = most, per_second
        self._left, self._counted_at = float(most), time.monotonic()

    @property
    def wait(self) -> float:
        """The seconds until there is a turn."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return max(0, (1 - self._left) / self._per_second)

    def take(self) -> bool:
        if self.wait:
            return False
        self._left -= 1
        return True
