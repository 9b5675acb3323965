"""Question topics for games on a line, in the order of their rules."""

from ....cards.topic import Topic
from ..rules import LineRules
from . import play, scoring, tactics

__all__ = ["topics_for"]

# The further rules of Draw that a topic's words take for granted.
_HOOKS = {
    "block-winner": ("block_winner",),
    "blocked-score": ("block_winner",),
    "match-total": ("total_after", "winners"),
}


def topics_for(rules: LineRules) -> list[Topic]:
    """Those of Draw's topics whose words are true of a game with these rules.

    >>> from domino_widgets.gamekit.line.topics import topics_for
    >>> "new-end" in [topic.name for topic in topics_for(dw.deal("block").rules)]
    True
    """
    topics = play.TOPICS
    if rules.draw_limit == 0:
        topics = [play.WITHOUT_DRAWING.get(topic.name, topic) for topic in topics]
    if rules.keeps("winnings", "points_for_play"):
        topics = [*topics, *scoring.TOPICS]
    return [
        topic
        for topic in (*topics, tactics.TACTIC)
        if rules.keeps(*_HOOKS.get(topic.name, ()))
        and (rules.has_spinner or topic.name != "spinner")
    ]
