"""Questions on the deal and the melds in Pinochle."""

from itertools import combinations

from ....gamekit import Phrasebook, Tiles, joined, mask_of
from ....gamekit.topics import (
    NO,
    YES,
    Mistake,
    QuestionSpec,
    Topic,
    as_markdown,
    learner_view,
    need,
    offered,
    rng_for,
    seat_key,
    seats_offered,
    set_as_tiles,
)
from ..melds import MELD_SIZE, MELDS, Meld, melds_in, why_no_meld, wraps_round
from ..moves import DONE, meld_of
from ..round import PinochleRound
from ..rules import PLAYERS

say = Phrasebook(__file__)


def free_tiles(played: PinochleRound) -> Tiles:
    need(played.is_melding, "a round that is still in its melding")
    return played.seen_by(played.turn).unmelded


def melds_to_show(played: PinochleRound) -> list[Meld]:
    melds = melds_in(mask_of(free_tiles(played)), played.widow)
    need(melds, "a mover who has a meld to show")
    return melds


def _who_is_first(played: PinochleRound) -> QuestionSpec:
    rng = rng_for(played)
    seat, later = rng.below(PLAYERS), rng.below(2)
    view = learner_view(played, seat)
    first = played.rules.next_deal(played.start.keywords, None)["first"] if later else played.first
    assert isinstance(first, int)
    dealer = (first - 1) % PLAYERS
    moved = say("The deal moves one seat left each round.") if later else ""
    mistakes = [
        Mistake(
            seat_key(view, dealer),
            say("Starts with the dealer"),
            joined([say("The dealer goes last, not first."), moved]),
        ),
        Mistake(
            seat_key(view, dealer - 1),
            say("Goes round the wrong way"),
            joined([say("That is the dealer's right."), moved]),
        ),
    ]
    order = seats_offered(view, first=seat)
    _, second, third = order.values()
    seating = say(
        "Play goes to the left: You, then {second}, then {third}. The dealer is marked.",
        second=second,
        third=third,
    )
    asked = (
        say("Who melds first in the **next** round?")
        if later
        else say("Who melds first in this round?")
    )
    return QuestionSpec(
        "any",
        joined([seating, asked]),
        seat_key(view, first),
        joined([moved, say("The player on the dealer's left melds and leads first.")]),
        mistakes,
        {
            "choices": order,
            "seat": seat,
            "show_turn": False,
            "hints": [say("Who deals that round?")],
        },
    )


def _is_it_a_meld(played: PinochleRound) -> QuestionSpec:
    near = [
        Tiles(three)
        for three in combinations(sorted((*free_tiles(played), played.widow)), MELD_SIZE)
        if all(tile.is_double for tile in three)
        or any(all(tile.has(half) for tile in three) for half in (three[0].low, three[0].high))
    ]
    need(near, "three tiles of one suit among the mover's tiles and the widow")
    tiles = rng_for(played).choice(near)
    if meld := MELDS.get(tiles):
        why = say("They are {meld}, in a row.", meld=meld.name)
        if played.widow in tiles:
            name, text = (
                say("Leaves the widow out"),
                say("The widow may take any of a meld's three places."),
            )
        elif meld.suit is not None and any(tile.is_double for tile in tiles):
            name, text = (
                say("Puts a double out of order"),
                say("In a run, a double sits in number order."),
            )
        else:
            name, text = (
                say("Overlooks a meld"),
                say("Find what they share, then put the rest in order."),
            )
        mistake = Mistake(NO, name, text)
    else:
        why = as_markdown(why_no_meld(tiles))
        name = (
            say("Wraps round from 6 to 0")
            if wraps_round(tiles)
            else say("Melds tiles that are not in a row")
        )
        mistake = Mistake(YES, name, say("They are of one suit, but are they three in a row?"))
    solution = YES if meld else NO
    return QuestionSpec(
        solution,
        say("Do {tiles} make a meld?", tiles=set_as_tiles(tiles)),
        solution,
        why,
        [mistake],
        {
            "choices": offered(YES, NO),
            "highlight": str(tiles),
            "hints": [say("What suit do they share?")],
        },
    )


def _find_a_meld(played: PinochleRound) -> QuestionSpec:
    melds = melds_to_show(played)
    first, *others = (set_as_tiles(meld.tiles) for meld in melds)
    why = [
        say("A meld is three in a row of one suit, or of the doubles: here {tiles}.", tiles=first),
        *(say("Or else {tiles}.", tiles=tiles) for tiles in others),
    ]
    widow_only = all(played.widow in meld.tiles for meld in melds)
    reminder = say("Remember that the widow can be part of it.") if widow_only else ""
    text = joined([say("There is a meld here."), reminder])
    return QuestionSpec(
        "" if len(melds) > 2 else "widow" if widow_only else "hand",
        say("You have a meld. Which three tiles make it?"),
        meld_of(melds[0].tiles),
        joined(why),
        [Mistake(DONE, say("Overlooks a meld"), text)],
        {
            "accept": [meld_of(meld.tiles) for meld in melds],
            "task": say("Pick them, and meld them."),
        },
    )


_THREE = (PLAYERS,)
TOPICS = [
    Topic("who-is-first", say("Who goes first"), _who_is_first, "deal", ("any",), _THREE),
    Topic("is-it-a-meld", say("Is it a meld?"), _is_it_a_meld, "deal", (YES, NO), _THREE),
    Topic("find-a-meld", say("Find the meld"), _find_a_meld, "deal", ("hand", "widow"), _THREE),
]
