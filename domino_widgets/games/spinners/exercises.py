"""Spinners' wild tiles, to be written as functions. Every answer is the engine's own."""

from ...gamekit import WILD, Phrasebook, Tile
from ...gamekit.exercises import Case, Hand, SeededRandom, Task, hands_from
from .layout import OWED_TO_A_DOUBLE, Layout, fits
from .rules import FIRST_OPENER, SpinnersRules

say = Phrasebook(__file__)

_SET = SpinnersRules().tile_set
_OPENED = [Layout().opened(Tile(n, n), n, OWED_TO_A_DOUBLE) for n in range(FIRST_OPENER + 1)]
_PLAYS = [(tile, layout) for layout in _OPENED for tile in _SET if fits(tile, layout.open[0])]


def _which_fit(seed: int) -> Case:
    rng = SeededRandom("which-fit", seed)
    (hand,) = hands_from(_SET, rng, 1, 14)
    ends = [rng.choice(_OPENED).open[0] for _ in range(1 + rng.below(5))]
    plays = [tile for tile in hand for end in ends if fits(tile, end)]
    fitting, numbers = Hand(dict.fromkeys(plays)), tuple(end.shows for end in ends)
    mistakes = {
        say("A wild tile fits every end."): Hand(t for t in hand if set(t) & set(numbers)),
        say("List a tile only once, however many ends it fits."): Hand(plays),
        say("There can be more than two ends."): Hand(
            tile for tile in hand if any(fits(tile, end) for end in ends[:2])
        ),
    }
    rule = "" if fitting else say("When no tile fits, the answer is an empty list.")
    return Case((hand, numbers), fitting, mistakes=mistakes, rule=rule)


def _new_end(seed: int) -> Case:
    tile, layout = _PLAYS[seed - 1]
    (end,) = layout.open
    rule = ""
    if tile == Tile(WILD, WILD):
        rule = say("S-S is a double of the number that it covers.")
    elif tile.is_wild:
        rule = say("The wild half always touches, so the tile’s number shows.")
    elif tile.is_double:
        rule = say("A double leaves the same number showing.")
    return Case((tile, end.shows), layout.extended(tile, end).placed[-1].shows, rule=rule)


EXERCISES = [
    Task(
        "which-fit",
        say("Find the tiles that fit"),
        "which_fit(hand, ends)",
        say(
            "Return a list of the tiles in `hand` that can be played, each once, in any order. "
            "`ends` is the numbers on the open ends, of which there may be one or many. A tile "
            "fits if either half matches an end. A wild tile fits every end, and `tile.is_wild` "
            "tells you whether it is one."
        ),
        _which_fit,
        any_order=True,
    ),
    Task(
        "new-end",
        say("Find the new end"),
        "new_end(tile, end)",
        say(
            "`tile` fits an end that shows the number `end`. Return the number that shows once it "
            "is laid there. A plain tile shows its other half. If `tile.is_wild`, its wild half "
            "touches, so 7-S shows 7, which is `tile.low`. S-S is a double of the number that it "
            "covers."
        ),
        _new_end,
        count=len(_PLAYS),
    ),
]
