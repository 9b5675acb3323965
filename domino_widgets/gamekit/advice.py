"""What the expert and the coach need of a game."""

from ..core.advisor import Advisor, Clue

__all__ = ["Advisor", "Clue"]
