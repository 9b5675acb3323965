"""A learner's name, and the variants that it picks. Static pages do the same sums."""

import re
import unicodedata
from functools import lru_cache

from ..core.errors import SetupError
from ..core.phrases import Phrasebook

say = Phrasebook(__file__)

MAX_NAME_LENGTH = 60
NO_NAME = say("Type your name.")
BAD_NAME = say.plural(
    "Type your name, in at most {count} letter.",
    "Type your name, in at most {count} letters.",
    MAX_NAME_LENGTH,
)
NAME_TAKEN = say(
    "There is other work here under that name, so yours was not changed. "
    "If two of you share a name, add something to tell you apart."
)
CLEARED = say(
    "That work has been cleared. If you downloaded a file, it is still where you saved it."
)
_MODULUS, _MULTIPLIER = 2**31 - 1, 48271


def checked_name(name: object) -> str:
    tidied = " ".join(name.split()) if isinstance(name, str) else ""
    if not name_key(tidied):
        raise SetupError(NO_NAME)
    if len(tidied) > MAX_NAME_LENGTH:
        raise SetupError(BAD_NAME)
    return tidied


def name_key(name: str) -> str:
    """What picks the variants: a name without its case, spacing or invisible characters."""
    letters = unicodedata.normalize("NFKC", name)
    return "".join(c for c in letters if unicodedata.category(c)[0] not in "CZ").upper().lower()


@lru_cache(maxsize=4096)
def pupil_key(name: str) -> str:
    """Equal for two spellings of one name. Unlike `name_key`, it tells Lina from Li Na."""
    # In capitals a Turkish dotless i would become an i, which makes another name.
    words = (word.split("ı") for word in unicodedata.normalize("NFKC", name).split())
    return " ".join(filter(None, ("ı".join(map(name_key, parts)) for parts in words)))


def may_be_one(name: str, other: str) -> bool:
    """Whether a learner may have typed both: with no accents, in another order, or only a part."""
    ours, theirs = _plain_words(name), _plain_words(other)
    return bool(ours and theirs) and (ours <= theirs or theirs <= ours)


def _plain_words(name: str) -> set[str]:
    bare = re.sub("[\u0300-\u036f'’‘`]", "", unicodedata.normalize("NFD", pupil_key(name)))
    return set(re.findall("[^ ,.-]+", bare))


def variants_for(name: str, slots: int, variants: int) -> list[int]:
    """Which variant of each question this learner gets, by a Lehmer generator."""
    state, picked = 1, []
    for letter in name_key(name):
        state = (state * _MULTIPLIER + ord(letter)) % _MODULUS
    for _ in range(slots):
        # One step would leave names that differ only in their last letter too close.
        state = state * _MULTIPLIER**2 % _MODULUS
        picked.append(state * variants // _MODULUS)
    return picked
