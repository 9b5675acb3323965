"""Questions on the deal and the opening of a round of Spinners."""

from ....gamekit import Phrasebook
from ....gamekit.topics import (
    NOBODY_YET,
    Mistake,
    QuestionSpec,
    Topic,
    ask_tiles_drawn,
    learner_view,
    need,
    seat_key,
    seats_offered,
)
from ..layout import openers
from ..round import SpinnersRound
from ..rules import FIRST_OPENER
from .positions import FEW, any_round, if_tidy

say = Phrasebook(__file__)


def _tiles_drawn(played: SpinnersRound) -> QuestionSpec:
    asked = ask_tiles_drawn(played, other_deal=7 if played.rules.players == 2 else 14)
    return asked._replace(kind=if_tidy(played, asked.kind))


def _which_round(played: SpinnersRound) -> QuestionSpec:
    need(played.layout.placed, "a layout")
    first, opener = played.layout.placed[0].tile, played.opener
    number = FIRST_OPENER + 1 - opener
    mistakes = [
        Mistake(
            opener,
            say("Numbers a round by its opener"),
            say("That is the opening number, not the round."),
        ),
        Mistake(
            opener + 1,
            say("Counts the openers upwards"),
            say(
                "The openers count down, not up: the first round opens with {first}s.",
                first=FIRST_OPENER,
            ),
        ),
        Mistake(
            number - 1,
            say("Miscounts the rounds"),
            say("Close. The {first}s are round 1, not 0.", first=FIRST_OPENER),
        ),
    ]
    return QuestionSpec(
        "early" if len(played.layout.placed) <= 5 else "",
        say(
            "In a full match, this round was opened with the marked `{first}`. Which round is it?",
            first=first,
        ),
        number,
        say(
            "The opening number counts down from {first} in round 1, "
            "so {opener} opens round **{number}**.",
            first=FIRST_OPENER,
            opener=opener,
            number=number,
        ),
        mistakes,
        {
            "highlight": str(first),
            "hints": [say("Which double opens the first round? And the next?")],
        },
    )


def _who_opens(played: SpinnersRound) -> QuestionSpec:
    need(not played.history and not played.layout.placed, "a deal in which nobody has moved")
    view, (double, stand_in) = learner_view(played, 0), openers(played.opener)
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


_OPENINGS = ("double", "both", "stand-in", "neither")
TOPICS = [
    Topic(
        "deal",
        say("The deal and the boneyard"),
        _tiles_drawn,
        "play",
        ("any",),
        (2, 3, 4),
        any_round,
    ),
    Topic("which-round", say("The ten rounds"), _which_round, "play", ("early",), FEW, any_round),
    Topic("who-opens", say("Who opens"), _who_opens, "deal", _OPENINGS, FEW, any_round),
]
