"""Question topics for Spinners: the shared ones, who opens, and its tactics."""

from ...gamekit import Phrasebook
from ...gamekit.branching import BranchingRound
from ...gamekit.branching.topics import topics_for
from ...gamekit.countdown.topics import topic_in_play
from ...gamekit.topics import (
    NOBODY_YET,
    Mistake,
    QuestionSpec,
    learner_view,
    need,
    seat_key,
    seats_offered,
)
from .rules import SpinnersRules
from .tactics import TACTIC

say = Phrasebook(__file__)


def _who_opens(played: BranchingRound) -> QuestionSpec:
    need(not played.history and not played.layout.placed, "a deal in which nobody has moved")
    view, (double, stand_in) = learner_view(played, 0), played.layout.openers
    tile, opener = played.legal_moves()[0].tile, played.turn or 0
    if tile == stand_in:
        text = say(
            "It is true that nobody has `{double}`, but one other tile may open in its place.",
            double=double,
        )
        mistakes = [Mistake(NOBODY_YET, say("Forgets that S-S stands in"), text)]
    else:
        mistakes = [
            Mistake(
                NOBODY_YET,
                say("Overlooks the opener"),
                say("One of the hands holds the `{double}`.", double=double),
            )
        ]
    for seat, hand in enumerate(played.hands):
        doubles = [each for each in hand if each.is_double]
        if stand_in in hand:
            name = say("Opens with S-S before the double")
            text = say(
                "That hand has `{stand_in}`, which opens only if nobody was dealt `{double}`.",
                stand_in=stand_in,
                double=double,
            )
        elif doubles:
            name = say("Opens with any double")
            text = say(
                "That hand has `{other}`, but no other plain double can replace `{double}`.",
                other=doubles[-1],
                double=double,
            )
        else:
            name = say("Opens with a tile that is no double")
            text = say(
                "That hand has no double at all, and only `{double}` or `{stand_in}` can open.",
                double=double,
                stand_in=stand_in,
            )
        mistakes.append(Mistake(seat_key(view, seat), name, text))
    if tile is None:
        kind = "neither"
        why = say(
            "Neither `{double}` nor `{stand_in}` was dealt, so all draw in turn.",
            double=double,
            stand_in=stand_in,
        )
    elif tile == stand_in:
        kind = "stand-in"
        why = (
            say("Nobody has `{double}`, so your `{tile}` opens.", double=double, tile=tile)
            if view.is_you(opener)
            else say(
                "Nobody has `{double}`, so {name}’s `{tile}` opens.",
                double=double,
                name=view.names[opener],
                tile=tile,
            )
        )
    else:
        rival = any(stand_in in hand for seat, hand in enumerate(played.hands) if seat != opener)
        kind = "both" if rival else "double"
        why = (
            say("The round opens with your `{double}`.", double=double)
            if view.is_you(opener)
            else say(
                "The round opens with {name}’s `{double}`.", name=view.names[opener], double=double
            )
        )
    return QuestionSpec(
        kind,
        say(
            "This round's opening number is **{opener}**, "
            "and the hands are face up for you to see. Who can open?",
            opener=played.opener,
        ),
        seat_key(view, opener) if tile else NOBODY_YET,
        why,
        mistakes,
        {"choices": seats_offered(view, NOBODY_YET), "seat": 0, "open_hands": True}
        | {
            "show_turn": False,
            "hints": [
                say(
                    "Look for `{double}` first, and then for `{stand_in}`.",
                    double=double,
                    stand_in=stand_in,
                )
            ],
        },
    )


_RULES, _OPENINGS = SpinnersRules(), ("double", "both", "stand-in", "neither")
_DEAL, _WHICH_ROUND, *_LATER = topics_for(_RULES)
TOPICS = [
    _DEAL,
    _WHICH_ROUND._replace(title=say("The ten rounds")),
    topic_in_play(_RULES, "who-opens", say("Who opens"), _who_opens, _OPENINGS)._replace(
        stage="deal"
    ),
    *_LATER,
    TACTIC,
]
# A seed picks from a released mix by place, so it never changes.
MIX = (
    *("deal", "which-round", "who-opens", "legal-plays", "new-end", "tiles-owed", "draw-or-pass"),
    *("round-end", "hand-score", "match-winner"),
)
