"""The words that an answer may hold, in all languages at once: language changes no mark."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from ..core import languages
from ..core.errors import NotationError
from ..core.phrases import Phrasebook, said_in
from ..core.text import tidy

say = Phrasebook(__file__)
_Value = TypeVar("_Value")

NONE_IN_WORDS = say.about("no tiles, as an answer", "none")
# Translators: every word that a learner might type to pick no tiles, with commas between.
_NONE = say.about("typed for no tiles", "none")
_ROUND_A_NUMBER = (
    # Translators: list as many as you like, with commas between. "94 points" is read as 94.
    say.about(
        "typed after a number",
        "point, points, pt, pts, pip, pips, dot, dots, chip, chips, tile, tiles, "
        "domino, dominoes, dominos, double, doubles, hand, hands, deal, deals, way, ways, "
        "pair, pairs, move, moves, trick, tricks, round, rounds, game, games, time, times",
    ),
    # Translators: list as many as you like, with commas between. "3 out of 8" is read as 3/8.
    say.about("typed inside a fraction", "out of, out of every, in, in every, chance in, over"),
    # Translators: list as many as you like, with commas between.
    say.about("typed for %", "percent, per cent"),
)


class NumberWords(NamedTuple):
    """Each is a pattern that Python and JavaScript read alike."""

    unit: str
    out_of: str
    percent: str


def _listed_in(words: str, codes: list[str]) -> list[str]:
    found = {tidy(word) for code in codes for word in said_in(code, words).split(",")}
    return sorted(found - {""})


def _number_words(codes: list[str]) -> NumberWords:
    # Not re.escape, some of whose escapes JavaScript refuses.
    lists = (",".join(_listed_in(each, codes)) for each in _ROUND_A_NUMBER)
    escaped = (re.sub(r"[\\^$.*+?()[\]{}|]", r"\\\g<0>", each) for each in lists)
    return NumberWords(*(f"(?:{each.replace(',', '|')})" for each in escaped))


ENGLISH_WORDS = _number_words([languages.ENGLISH])


def all_number_words() -> NumberWords:
    return _number_words(languages.languages())


def in_any_words(read: Callable[[NumberWords], _Value], typed: str) -> _Value:
    """What `read` gives with all the words. No catalogue is loaded unless English has failed."""
    try:
        return read(ENGLISH_WORDS)
    except NotationError:
        if not any(map(str.isalpha, typed)):
            raise
    return read(all_number_words())


def means_no_tiles(typed: str) -> bool:
    text = tidy(typed)
    return text == _NONE or (
        text[:1].isalpha() and text in _listed_in(_NONE, languages.languages())
    )
