"""Telling a sign from a mark of Markdown. A sign is read as part of its line, so it is shown."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import takewhile
from textwrap import dedent
from urllib.parse import unquote

from markdown_it import MarkdownIt, rules_block
from markdown_it.common.normalize_url import validateLink
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, newline

from ..core.tiles import PRINTED_TILE
from .delimiters import rewritten

_BlockRule = Callable[[StateBlock, int, int, bool], bool]

# Code, a table's bar and an escape are no more arithmetic than a word is.
_WORD = re.compile(r"[^\W\d_]{2}|[`|\\]")
_TILE = re.compile(rf"(?<![\w.-]){PRINTED_TILE}(?![\w-])")
_OPERATION = re.compile(r"[\w)\]%] *(?:[-−+×÷·/^=<>≤≥]| [x*] |\*(?=\d)) *[-−\w(\[?$£€]|=")
_NUMBER = r"[-−$£€]?\.?\d"
_NUMBER_ALONE = re.compile(rf"{_NUMBER}[\d.,% ]*")
_COMPARISON = re.compile(rf">(?:=| *(?!{_TILE.pattern}|\d+[.)] ){_NUMBER})")
_LABEL = re.compile(r"\(?(?:[a-zA-Z]|[ivx]+|\d+)[.)] ")
_TOP_OF_A_SUM = re.compile(rf"(?!\d+[.)] ){_NUMBER}")
_UNDER_A_NUMBER = re.compile(r"[-−+×x*÷] *[$£€]?\.?\d|[-=_]{2,}$")
_TO_THE_UNITS = re.compile(r".*?\d+(?:,\d{3})*")
# Looking further from every line would make a long column of numbers slow.
_ROWS_TO_A_SIGN = 12


def keep_signs(parser: MarkdownIt) -> None:
    blocks, ends = parser.block.ruler, ["paragraph", "reference", "blockquote"]
    blocks.before("table", "column_sum", _column_sum, {"alt": ends})
    blocks.at("list", _unless(_is_operator, rules_block.list_block), {"alt": ends})
    blocks.at("heading", _unless(_is_number_of, rules_block.heading), {"alt": ends})
    quotation = _unless(_is_comparison, rules_block.blockquote)
    blocks.at("blockquote", quotation, {"alt": [*ends, "list"]})
    parser.inline.ruler.at("newline", _newline)
    parser.validateLink = _is_address  # type: ignore[method-assign]


def _unless(is_sign: Callable[[StateBlock, int], bool], rule: _BlockRule) -> _BlockRule:
    def guarded(state: StateBlock, start: int, end: int, silent: bool) -> bool:
        return not is_sign(state, start) and rule(state, start, end, silent)

    return guarded


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


@lru_cache(maxsize=16)
def _bullets(text: str, mark: str) -> int:
    return len(re.findall(rf"(?m)^[ \t>]*{re.escape(mark)} ", text))


@lru_cache(maxsize=16)
def _has_quotation(text: str) -> bool:
    return not all(map(_COMPARISON.match, re.findall(r"(?m)^[ \t]*(>.*)", text)))


def _is_operator(state: StateBlock, number: int) -> bool:
    """As in "- 3 + 5". Several such lines are a list of sums."""
    line = _line(state, number)
    if not line.startswith(("- ", "+ ", "* ")) or not _opens_with_arithmetic(line[2:].strip()):
        return False
    return _bullets(state.src, line[0]) < 2


def _is_comparison(state: StateBlock, number: int) -> bool:
    """As in "> 5 pips". One line of a longer quotation may still begin with a number."""
    return bool(_COMPARISON.match(_line(state, number))) and not _has_quotation(state.src)


def _is_number_of(state: StateBlock, number: int) -> bool:
    """As in "# of tiles" and "# = 28". One name alone is a heading, even in small letters."""
    line = _line(state, number)
    if not line.startswith("# ") or re.fullmatch(r"# [\w.-]+", line):
        return False
    return line[2].islower() or line[2] == "="


def _is_address(url: str) -> bool:
    """The second factor of [2+3](4) is none."""
    return validateLink(url) and bool(re.search(rf"{_WORD.pattern}|^[#/]", unquote(url)))


def _before_words(line: str) -> str:
    return _WORD.split(rewritten(line, lambda _: "`"), maxsplit=1)[0]


def _opens_with_arithmetic(line: str) -> bool:
    opening = _TILE.sub("0", _before_words(line))
    return bool(_NUMBER_ALONE.fullmatch(line) or _OPERATION.search(opening))


def _column_sum(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A number with a sign or a rule under it, and no words, keeps its layout."""

    def is_row(number: int) -> bool:
        line = _line(state, number)
        return state.sCount[number] >= state.blkIndent and "" != line == _before_words(line)

    if not _TOP_OF_A_SUM.match(_line(state, start)):
        return False
    near = takewhile(is_row, range(start, min(end, start + _ROWS_TO_A_SIGN)))
    if not any(_UNDER_A_NUMBER.match(_line(state, row)) for row in near if row > start):
        return False
    if not silent:
        state.line = max(takewhile(is_row, range(start, end))) + 1
        typed = state.getLines(start, state.line, state.blkIndent, False)
        token = state.push("code_block", "code", 0)
        token.content = dedent(typed if start else _with_first_margin(typed)) + "\n"
    return True


def _with_first_margin(column: str) -> str:
    """A card's text is trimmed, so its first number is put back over the second."""
    first, second = map(_TO_THE_UNITS.match, column.split("\n")[:2])
    return " " * (second.end() - first.end()) + column if first and second else column


def _newline(state: StateInline, silent: bool) -> bool:
    """Prose is wrapped afresh, but a sum, a sign or a part such as "b)" keeps its own line."""
    if not newline(state, silent):
        return False
    line = state.src[state.pos :].partition("\n")[0]
    is_sum = line == _before_words(line) and _opens_with_arithmetic(line) and line[-1] != "."
    if not silent and (is_sum or _LABEL.match(line) or re.match("[-+*#] |[<>]=? ?\\d", line)):
        state.tokens[-1].type = "hardbreak"
    return True
