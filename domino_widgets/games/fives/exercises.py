"""The scoring of All Fives, to be written as functions. Every answer is the engine's own."""

from ...gamekit import Phrasebook, Tiles, WorkedSum, double_set
from ...gamekit.exercises import Case, SeededRandom, Task, hands_from
from .cross import Cross
from .rules import FivesRules

say = Phrasebook(__file__)

_SET = double_set(6)


def _random_cross(rng: SeededRandom) -> Cross:
    """A line of up to six tiles, with neither further arm started."""
    lead, *pile = rng.shuffled(_SET)
    cross = Cross().extended(lead, None)
    for _ in range(rng.below(6)):
        side, end = rng.choice([*zip(("left", "right"), cross.ends, strict=False)])
        for tile in [tile for tile in pile if end in tile][:1]:
            pile.remove(tile)
            cross = cross.extended(tile, side)
    return cross


def _play_score(seed: int) -> Case:
    rng, rules = SeededRandom("play-score", seed), FivesRules()
    # First every lead. After that half of the lines score, since a 0 can hide a wrong count.
    cross = Cross().extended(_SET[seed - 1], None) if seed <= len(_SET) else _random_cross(rng)
    while seed > len(_SET) and seed % 2 and not rules.points_for_play(cross):
        cross = _random_cross(rng)
    rule = ""
    if len(cross.line) == 1:
        rule = say("A lone first tile counts its pips once.")
    elif cross.total != sum(cross.line.ends):
        rule = say("A double at an end counts both its halves.")
    added = f"{' + '.join(map(str, cross.counts.values()))} = {cross.total}"
    return Case(
        ([tuple(laid) for laid in cross.line],),
        rules.points_for_play(cross),
        say("The ends count {sum}.", sum=added),
        {say("Only a multiple of five scores."): cross.total},
        rule,
    )


def _going_out_score(seed: int) -> Case:
    rng, players = SeededRandom("going-out-score", seed), 2 + seed % 3
    hands, seat = hands_from(_SET, rng, players, 7), rng.below(players)
    hands[seat].clear()
    rules = FivesRules(players=players)

    def scored(left: list[Tiles]) -> WorkedSum:
        return WorkedSum(seat, rules.winnings(left, seat))

    held = [*map(Tiles, hands)]
    pips = sum(hand.pips for hand in held)
    alone = [[h if n == each else Tiles() for n, h in enumerate(held)] for each in range(players)]
    mistakes = {
        say("The pips are rounded to the nearest five."): pips,
        say("Round to the nearest five, which may be up."): pips - pips % 5,
        say("Round to the nearest five, which may be down."): pips + -pips % 5,
        say("Add the hands first, and round only once."): sum(scored(h).total for h in alone),
    }
    working = say("Seat {seat} scores {sum}.", seat=seat, sum=scored(held))
    return Case((hands,), scored(held).total, working, mistakes)


EXERCISES = [
    Task(
        "play-score",
        say("Score a play"),
        "play_score(line)",
        say(
            "`line` is a list of pairs `(left, right)`, one for each tile as it lies. Return the "
            "points for leaving it so: the sum of its two ends if that is a multiple of five, and "
            "otherwise 0. A double at an end counts both its halves, but a lone first tile counts "
            "its pips once."
        ),
        _play_score,
        laid=("line",),
    ),
    Task(
        "going-out-score",
        say("Score going out"),
        "going_out_score(hands)",
        say(
            "`hands` is a list of two to four hands, and one is empty: that player has gone out. "
            "Return their points: the pips in the other hands, added up and then rounded to the "
            "nearest five."
        ),
        _going_out_score,
    ),
]
