"""Question topics for Draw, in the order of its rules."""

from . import play, scoring

TOPICS = [*play.TOPICS, *scoring.TOPICS]
