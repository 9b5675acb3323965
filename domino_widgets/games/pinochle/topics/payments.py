"""Questions on what melds pay in Pinochle, and when."""

from ....gamekit import Phrasebook, joined, mask_of
from ....gamekit.topics import (
    Mistake,
    QuestionSpec,
    Topic,
    need,
    rng_for,
    set_as_tiles,
)
from ..melds import (
    chips_for,
    meld_sets,
)
from ..moves import DONE
from ..round import PinochleRound
from ..rules import PLAYERS
from .melds import free_tiles, melds_to_show

say = Phrasebook(__file__)

# By how many players are done.
_FINISHED = (
    say("Nobody has finished melding."),
    say("One player has finished melding."),
    say("Two players have finished melding."),
    say("Everyone has finished melding."),
)


def _meld_chips(played: PinochleRound) -> QuestionSpec:
    meld, widow = rng_for(played).choice(melds_to_show(played)), played.widow
    chips = meld.chips(widow)
    if meld.suit is None:
        nearly = say("Nearly. It pays more when the widow is a double.")
        not_four = say("It would pay 4 only if one of them has a number that is on the widow.")
        not_five = say("It would pay 5 only if the widow is a double.")
    else:
        nearly = say("Nearly. It pays more when the widow would make the run longer.")
        not_four = say("It would pay 4 only if the widow is of the run's suit.")
        not_five = say("It would pay 5 only if the widow would make the run longer.")
    if chips == 2:
        text = say("That needs three tiles from your hand. Is one of these the widow?")
        mistakes = [
            Mistake(n, say("Pays a widow meld as one from the hand"), text) for n in (3, 4, 5)
        ]
    else:
        lower = say("Misses the widow's bonus")
        higher = say("Claims a bonus that does not apply")
        mistakes = [
            Mistake(
                2,
                say("Pays a hand meld as a widow meld"),
                say("2 is for a meld that uses the widow."),
            ),
            Mistake(
                3,
                lower,
                say(
                    "3 is the least that it could pay. Now look at the widow, `{widow}`.",
                    widow=widow,
                ),
            ),
            Mistake(4, lower, nearly) if chips == 5 else Mistake(4, higher, not_four),
            Mistake(5, higher, not_five),
        ]
    return QuestionSpec(
        str(chips),
        say("How many chips does the meld {tiles} pay?", tiles=set_as_tiles(meld.tiles)),
        chips,
        joined(
            [
                say("It is {meld}, and pays **{chips}**.", meld=meld.name, chips=chips),
                meld.why_it_pays(widow),
            ]
        ),
        mistakes,
        {"highlight": str(meld.tiles), "otherwise": say("A meld pays 2, 3, 4 or 5 chips.")}
        | {"hints": [say("Is the widow in the meld? If not, does it share a number with it?")]},
    )


def _best_melds(played: PinochleRound) -> QuestionSpec:
    melds, widow = melds_to_show(played), played.widow
    ways = meld_sets(mask_of(free_tiles(played)), widow)
    best = chips_for(ways[0], widow)

    def most(widow_melds: int) -> int:
        allowed = (way for way in ways if sum(widow in m.tiles for m in way) <= widow_melds)
        return chips_for(next(allowed), widow)

    mistakes = [
        Mistake(
            chips_for(melds, widow),
            say("Uses a tile in two melds"),
            say(
                "That counts melds that share a tile. "
                "A tile from your hand serves in one meld only."
            ),
        ),
        Mistake(
            most(0),
            say("Leaves the widow out"),
            say("You can do better. The widow can be part of a meld too."),
        ),
        Mistake(
            most(1),
            say("Uses the widow only once"),
            say("You can do better. The widow can serve in several melds."),
        ),
        Mistake(
            max(meld.chips(widow) for meld in melds),
            say("Shows only one meld"),
            say(
                "You can do better. That is your best single meld, but you may show more than one."
            ),
        ),
        *(
            Mistake(
                chips_for(way, widow),
                say("Chooses the weaker melds"),
                say("You can do better. Try other groups."),
            )
            for way in ways
        ),
    ]
    parts = [
        say("{tiles} pay {chips}.", tiles=set_as_tiles(meld.tiles), chips=meld.chips(widow))
        for meld in ways[0]
    ]
    total = say.plural("That makes **{count} chip**.", "That makes **{count} chips**.", best)
    overlapping = len(melds) > len(ways[0])
    return QuestionSpec(
        "" if not overlapping else "several" if len(ways[0]) > 1 else "one",
        say("What is the most chips that you can get from melds?"),
        best,
        joined([*parts, total]),
        mistakes,
        {
            "hints": [
                say("List every meld first, the widow's too. Then see which of them share a tile.")
            ]
        },
    )


def _meld_payment(played: PinochleRound) -> QuestionSpec:
    need(not played.tricks and not played.trick, "a round in which no trick has begun")
    seen = played.seen_by(None)
    seat = next((n for n, melds in enumerate(seen.melds) if melds), None)
    need(seat is not None, "a meld that has been shown")
    assert seat is not None
    worth, paid = chips_for(seen.melds[seat], seen.widow), played.points[seat]
    done = sum(event.move == DONE for event in played.history)
    everyone = sum(chips_for(melds, seen.widow) for melds in seen.melds)
    mistakes = [
        Mistake(
            worth,
            say("Pays melds as they are shown"),
            say("They are worth that, but who is yet to meld?"),
        ),
        Mistake(
            0,
            say("Pays melds after the tricks"),
            say("Melds do not wait for the tricks to be played."),
        ),
        Mistake(
            everyone,
            say("Collects everyone's melds"),
            say("Each player is paid for their own melds."),
        ),
    ]
    return QuestionSpec(
        "" if not done else "paid" if paid else "waiting",
        joined([_FINISHED[done], say("How many chips have been added to your score so far?")]),
        paid,
        say(
            "Melds are paid when all 3 players are done, so you have **{paid}** so far.", paid=paid
        ),
        mistakes,
        {"seat": seat, "hints": [say("When are melds paid?")]},
    )


_THREE = (PLAYERS,)
TOPICS = [
    Topic("meld-chips", say("What a meld pays"), _meld_chips, "deal", ("2", "3", "4", "5"), _THREE),
    Topic(
        "best-melds",
        say("The best melds"),
        _best_melds,
        "deal",
        ("several", "several", "one"),
        _THREE,
    ),
    Topic(
        "meld-payment",
        say("When melds are paid"),
        _meld_payment,
        "play",
        ("paid", "paid", "waiting"),
        _THREE,
    ),
]
