"""Question topics for Block: those of Draw, but for the boneyard."""

from ...games.draw.round import DrawRound
from . import draw
from .topic import Asked, Mistake, Topic, need


def _unseen(played: DrawRound) -> Asked:
    need(not played.is_over, "a round that is still being played")
    seen = played.seen_by(played.turn)
    asleep, held = seen.boneyard_size, sum(seen.hand_sizes) - len(seen.hand)
    mistakes = [
        Mistake(held, "Forgets the undealt tiles", "The undealt tiles are hidden from you too."),
        Mistake(asleep, "Forgets the other hands", "You cannot see the other hands either."),
        Mistake(
            asleep + held + len(seen.hand), "Counts one's own hand", "You can see your own tiles."
        ),
    ]
    return Asked(
        "any" if seen.line and asleep != held else "",
        "Undealt tiles are never drawn, and stay face down. How many tiles can you not see?",
        asleep + held,
        f"The others hold {held}, and {asleep} were not dealt: **{asleep + held}**.",
        mistakes,
        {"hints": ["Count every face-down tile."]},
    )


_CHANGED = {
    "deal": Topic("deal", "The undealt tiles", _unseen, "play", ("any",), (2, 3, 4)),
    **{
        topic.name: topic._replace(title="Play or pass", kinds=("play", "pass"))
        for topic in draw.TOPICS
        if topic.name == "draw-or-pass"
    },
}
TOPICS = [_CHANGED.get(topic.name, topic) for topic in draw.TOPICS]
