"""Question topics for Pinochle, in the order of its rules."""

from . import melds, tricks

TOPICS = [*melds.TOPICS, *tricks.TOPICS]
