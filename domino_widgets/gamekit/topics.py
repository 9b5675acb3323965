"""A game's generated questions."""

from ..cards.choices import NO, NOBODY_YET, TEAMS, YES, offered, seat_key, seats_offered
from ..cards.common_questions import (
    ask_draw_or_pass,
    ask_playable,
    ask_tiles_drawn,
    learner_view,
    movers_view,
    playable,
    rng_for,
    set_as_tiles,
)
from ..cards.prose import as_markdown
from ..cards.topic import Mistake, QuestionSpec, Topic, need, told_apart
from ..core.seeds import SeededRandom

__all__ = [
    "NO",
    "NOBODY_YET",
    "TEAMS",
    "YES",
    "Mistake",
    "QuestionSpec",
    "SeededRandom",
    "Topic",
    "as_markdown",
    "ask_draw_or_pass",
    "ask_playable",
    "ask_tiles_drawn",
    "learner_view",
    "movers_view",
    "need",
    "offered",
    "playable",
    "rng_for",
    "seat_key",
    "seats_offered",
    "set_as_tiles",
    "told_apart",
]
