"""Finding the formulas in a text, and telling them from prices and from escaped brackets."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

# What every formula begins with.
OPENING = re.compile(r"\$|\\[(\[]|\\begin\{")

_IN_A_PARAGRAPH = r"(?!\n[ \t]*\n)"
_DELIMITED = re.compile(
    rf"""
      (?<!\d) \$\$ (?P<dollars> (?: {_IN_A_PARAGRAPH} (?: \\. | [^\\] ) )+? ) \$\$ (?!\d)
    | (?<!\d) \$ (?P<dollar> (?: {_IN_A_PARAGRAPH} (?: \\. | [^\\$] ) )+ ) \$ (?!\d)
    | \\\( (?P<round> (?: {_IN_A_PARAGRAPH} (?: \\[^()] | [^\\] ) )+ ) \\\)
    | \\\[ (?P<square> (?: {_IN_A_PARAGRAPH} (?: \\[^][] | [^\\] ) )+ ) \\\]
    | (?P<environment> \\begin\{{(?P<name>[a-zA-Z]+\*?)\}} .*? \\end\{{(?P=name)\}} )
    """,
    re.VERBOSE | re.DOTALL,
)
# Code and escaped characters are passed over whole.
_NEXT = re.compile(rf"(?P<opening>{OPENING.pattern})|\\.|(`+)(?!`).*?(?<!`)\2(?!`)|`+", re.DOTALL)
_COMMAND = re.compile(r"\\[a-zA-Z]")
_SIGN = re.compile("[=+^_]")
_WORD = re.compile(r"[^\W\d_]{2}")


class Found(NamedTuple):
    start: int
    end: int
    typed: str
    latex: str
    display: bool


def formula_at(text: str, start: int) -> Found | None:
    found = _DELIMITED.match(text, start)
    if not found or not found.lastgroup:
        return None
    kind, latex = found.lastgroup, found[found.lastgroup]
    if kind == "dollar" and _is_money(text[:start], latex, text[found.end() :]):
        return None
    if kind == "square" and _is_in_brackets(latex):
        return None
    return Found(start, found.end(), found[0], latex, kind not in ("dollar", "round"))


def formulas_in(text: str) -> Iterator[Found]:
    position = 0
    while candidate := _NEXT.search(text, position):
        found = formula_at(text, candidate.start()) if candidate["opening"] else None
        if found:
            yield found
        position = found.end if found else candidate.end()


def rewritten(text: str, maths: Callable[[Found], str], words: Callable[[str], str] = str) -> str:
    """`text` with one change made to each formula, and another to what lies between them."""
    parts, position = [], 0
    for found in formulas_in(text):
        parts += [words(text[position : found.start]), maths(found)]
        position = found.end
    return "".join(parts) + words(text[position:])


def _is_money(before: str, between: str, after: str) -> bool:
    """Whether two dollar signs are a currency's, as in "$5 and $6" or "5 $ or 6 $"."""
    if between.startswith((")", " | ")):  # a column headed "Cost ($)", or "$"
        return True
    if between == between.strip():
        # In a table's "$5|$x$" the bar is the cell's.
        return between[0].isdigit() and between.partition("|")[1:] == ("|", "")
    # With a space inside, a sign that has a word against its outside is facing the other way.
    if before[-1:].isalnum() or re.match(r"[\w\\]", after):
        return True
    if _COMMAND.search(between):
        return False
    beside_a_number = re.search(r"\d\s$", before[-2:]) or re.match(r"\s\d", after)
    return bool(beside_a_number) or between[0].isdigit() or "\n" in between or _is_prose(between)


def _is_in_brackets(between: str) -> bool:
    r"""Markdown also writes plain brackets so, as in \[1\] or \[see below\]."""
    return not _COMMAND.search(between) and (between.isdecimal() or _is_prose(between))


def _is_prose(text: str) -> bool:
    return not any(map(str.isalnum, text)) or bool(_WORD.search(text) and not _SIGN.search(text))
