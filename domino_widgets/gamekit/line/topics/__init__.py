"""Question topics for games on a line, in the order of their rules."""

from ....cards.topic import Topic
from ..rules import LineRules
from . import play, scoring

__all__ = ["topics_for"]


def topics_for(rules: LineRules) -> list[Topic]:
    """Those whose words are true of a game with these rules."""
    topics = play.TOPICS
    if rules.draw_limit == 0:
        topics = [play.WITHOUT_DRAWING.get(topic.name, topic) for topic in topics]
    scores_as_draw = rules.has_usual_winnings and not rules.scores_in_play
    return [*topics, *(scoring.TOPICS if scores_as_draw else ())]
