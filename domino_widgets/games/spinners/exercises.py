"""Spinners' wild tiles, to be written as functions. Every answer is the engine's own."""

from ...gamekit import WILD, Move, Phrasebook, Tile
from ...gamekit.branching import Layout
from ...gamekit.exercises import Case, Hand, SeededRandom, Task, hands_from
from .rules import SpinnersRules

say = Phrasebook(__file__)

_RULES = SpinnersRules()
_SET = _RULES.tile_set
_OPENED = [Layout(_RULES, n).after(0, Move("play", Tile(n, n))) for n in range(_RULES.highest + 1)]
_PLAYS = [(tile, layout) for layout in _OPENED for tile in _SET if layout.open[0].fits(tile)]


def _which_fit(seed: int) -> Case:
    rng = SeededRandom("which-fit", seed)
    (hand,) = hands_from(_SET, rng, 1, 14)
    ends = [rng.choice(_OPENED).open[0] for _ in range(1 + rng.below(5))]
    plays = [tile for tile in hand for end in ends if end.fits(tile)]
    fitting, numbers = Hand(dict.fromkeys(plays)), tuple(end.shows for end in ends)
    mistakes = {
        say("A wild tile fits every end."): Hand(t for t in hand if set(t) & set(numbers)),
        say("List a tile only once, however many ends it fits."): Hand(plays),
        say("There can be more than two ends."): Hand(
            tile for tile in hand if any(end.fits(tile) for end in ends[:2])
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
