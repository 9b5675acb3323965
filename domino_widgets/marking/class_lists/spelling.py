"""Which differences in how a name is written leave it the same name."""

import re
import unicodedata
from functools import cache

from ...authoring.names import pupil_key

_MOST_WORDS_TO_REORDER = 8
# Apostrophes, stress marks, and the vowel marks that Hebrew and Arabic mostly leave out.
_OPTIONAL = re.compile(
    "['’‘`ʻʼʹ׳\u0300\u0301\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u0640\u064b-\u0652\u0670]"
)
# Letters that writers, or their keyboards, put for one another.
_INTERCHANGED = str.maketrans("ёςأإآٱىیکة", "еσااااييكه")
_VIETNAMESE = re.compile("[ơư\u1ea0-\u1ef9]")
_TONE = re.compile("[\u0300\u0301\u0303\u0309\u0323]")


def loose_words(name: str) -> list[str]:
    """A name's words, without punctuation and the marks that its script can do without."""
    text = unicodedata.normalize("NFC", pupil_key(name.replace("´", "'")))
    plain = "".join(map(_plain, _OPTIONAL.sub("", text).translate(_INTERCHANGED)))
    # An accent that no single letter carries is still on a Latin letter.
    return re.sub("(?<=[a-z])[\u0300-\u036f]+", "", plain).split()


@cache
def _plain(letter: str) -> str:
    if unicodedata.category(letter)[0] not in "LMN":
        return " "
    script = "" if letter.isascii() else unicodedata.name(letter, "").partition(" ")[0]
    if script == "LATIN":
        from anyascii import anyascii

        return "".join(filter(str.isalnum, anyascii(letter).lower()))
    if script == "GREEK":
        return unicodedata.normalize("NFD", letter)[0]
    return letter


def same_but_for_order_and_spacing(one: list[str], other: list[str]) -> bool:
    if sorted(one) == sorted(other) or "".join(one) == "".join(other):
        return True
    if max(len(one), len(other)) > _MOST_WORDS_TO_REORDER:
        return False
    return _is_made_of("".join(one), other) or _is_made_of("".join(other), one)


def _is_made_of(text: str, words: list[str]) -> bool:
    if not words:
        return not text
    return any(
        _is_made_of(text[len(word) :], words[:n] + words[n + 1 :])
        for n, word in enumerate(words)
        if text.startswith(word) and word not in words[:n]
    )


def tones_differ(one: str, other: str) -> bool:
    """Vietnamese tones are often left out, but Hà and Hạ are two names."""
    if not _VIETNAMESE.search(unicodedata.normalize("NFC", f"{one} {other}".lower())):
        return False
    mine, theirs = _tones(one), _tones(other)
    return any(mine[word].isdisjoint(theirs[word]) for word in mine.keys() & theirs.keys())


def _tones(name: str) -> dict[str, set[str]]:
    tones: dict[str, set[str]] = {}
    for word in unicodedata.normalize("NFD", name).split():
        for tone in _TONE.findall(word):
            tones.setdefault("".join(loose_words(word)), set()).add(tone)
    return tones
