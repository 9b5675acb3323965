"""Pinochle's tricks and melds, to be written as functions. Every answer is the engine's own."""

from ...gamekit import Phrasebook, Tile, Tiles
from ...gamekit.exercises import Case, Hand, SeededRandom, Task
from .melds import MELD_SIZE, MELDS, why_no_meld
from .rules import PLAYERS
from .tricks import DOUBLE_SIX, best_of, follows, why_taken

say = Phrasebook(__file__)

_MELDS = [*MELDS.values()]
# The seven suits in order of rank, and then the doubles.
_SUITS = [[Tile(suit, rank) for rank in range(7)] for suit in range(7)]
_SUITS.append([tile for tile in DOUBLE_SIX if tile.is_double])


def _trick_winner(seed: int) -> Case:
    rng = SeededRandom("trick-winner", seed)
    lead = rng.choice(DOUBLE_SIX)
    # Tiles that show the lead's numbers make the tricks that are hard to judge.
    near = [*_SUITS[lead.high] * 6, *_SUITS[lead.low], *DOUBLE_SIX]
    trick = Tiles([*dict.fromkeys([lead, *rng.shuffled(near)])][:PLAYERS])
    best, rule = best_of(trick, "higher"), ""
    if not all(follows(tile, lead, "higher") for tile in trick):
        rule = say("Only a tile of the suit led can win, and a tile’s suit is its higher number.")
    mistakes = {
        say("Places count from 0."): trick.index(best) + 1,
        say("In a trick a tile has only one suit: its higher number."): trick.index(
            best_of(trick, "either")
        ),
    }
    return Case((Hand(trick),), trick.index(best), why_taken(trick, "higher"), mistakes, rule)


def _is_meld(seed: int) -> Case:
    """Every meld, every run that wraps round, and then tiles that are nearly a meld."""
    rng = SeededRandom("is-meld", seed)
    runs = [
        [suit[(n + step) % 7] for step in range(MELD_SIZE)] for suit in _SUITS for n in range(7)
    ]
    if seed <= len(runs):
        tiles = runs[seed - 1]
    elif seed % 2:
        tiles = rng.shuffled(rng.choice(_SUITS))[:MELD_SIZE]
    else:
        kept = rng.shuffled(rng.choice(runs))[1:]
        tiles = [*kept, rng.choice([tile for tile in DOUBLE_SIX if tile not in kept])]
    meld = MELDS.get(Tiles(sorted(tiles)))
    working = say("These make {meld}.", meld=meld.name) if meld else why_no_meld(tiles)
    return Case((Hand(rng.shuffled(tiles)),), meld is not None, working)


def _meld_chips(seed: int) -> Case:
    rng, meld = SeededRandom("meld-chips", seed), _MELDS[seed % len(_MELDS)]
    suit = _SUITS[-1 if meld.suit is None else meld.suit]
    widow = rng.choice(rng.choice([suit, DOUBLE_SIX]))
    return Case((Hand(meld.tiles), widow), meld.chips(widow), meld.payment(widow))


EXERCISES = [
    Task(
        "trick-winner",
        say("Find who takes the trick"),
        "trick_winner(trick)",
        say(
            "`trick` is a list of three tiles, in the order played. Return the winning tile’s "
            "place in it, counting from 0. A tile’s suit is its higher number, and the highest "
            "tile of the first tile’s suit wins. The double is the highest of its suit, and the "
            "rest rank by their other half."
        ),
        _trick_winner,
    ),
    Task(
        "is-meld",
        say("Know a meld"),
        "is_meld(tiles)",
        say(
            "`tiles` is a list of three tiles, in any order. Return `True` if they make a meld, "
            "and otherwise `False`. A meld is a run or three doubles in a row. In a run, one "
            "number is on all three tiles and their other halves are in a row, as in 2-3 3-3 3-4. "
            "0 does not follow 6."
        ),
        _is_meld,
        count=300,
    ),
    Task(
        "meld-chips",
        say("Pay a meld"),
        "meld_chips(meld, widow)",
        say(
            "`meld` is a list of three tiles that make a meld, lowest first, and `widow` is a "
            "tile. Return the chips that the meld pays. It pays 2 if the widow is one of its "
            "tiles, and otherwise the best of these:\n\n"
            "- A run pays 3, or 4 if the widow has the run’s number, or 5 if the widow would make "
            "the run longer.\n"
            "- Three doubles pay 3, or 4 if one of their numbers is on the widow, or 5 if the "
            "widow is any double."
        ),
        _meld_chips,
        count=400,
    ),
]
