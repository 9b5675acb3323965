"""Markdown that leaves formulas and arithmetic as their author wrote them."""

import re
from collections.abc import Sequence
from functools import cache
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token

from ..core.errors import NotationError, quoted
from .delimiters import Found, formula_at, rewritten
from .signs import keep_signs

# The parser has removed every null and carriage return by the time that these stand in.
_HIDDEN_BAR, _HIDDEN_BREAK = "\0", "\r"
_SHOWN_AGAIN = str.maketrans({_HIDDEN_BAR: "|", _HIDDEN_BREAK: "\n"})

_LONGEST_WORD = 40
_VALUE = "0-9a-zA-Zα-ω²³¼½¾$£€"
# The stars of n*(n-1)*2, and the blanks of __/28 = __/4.
_IN_ARITHMETIC = re.compile(rf"(?<=[{_VALUE})\]!%])\*+[-−.]?[{_VALUE}(\[√]|_+[/)=+×÷%]")
# But these stress the end or the start of a word, as in domino*es* and *n*th.
_STRESSED_END = re.compile(rf"(\*+)[a-z]+\1(?![-−*{_VALUE}(])")
_STRESSED_START = re.compile(rf"(?<![*{_VALUE})\]!%])(\*+)\w+\1(?=[a-z(])")


@cache
def parser(maths: bool) -> MarkdownIt:
    """Its `env` may ask for "plain" formulas, and is given a list of their "problems"."""
    made = MarkdownIt("commonmark", {"html": False}).enable("table")
    made.inline.ruler.at("emphasis", _emphasis)
    keep_signs(made)
    if maths:
        made.core.ruler.before("block", "hide_maths", _hide_from_blocks)
        made.core.ruler.after("block", "show_maths", _show_again)
        made.inline.ruler.before("escape", "maths", _formula)
        made.add_render_rule("maths", _render)
    return made


def formula_html(found: Found, env: dict[str, Any]) -> str:
    # Its libraries are slow to load, and a page that runs Python may not have them.
    from .maths import formula

    try:
        made = formula(found.latex, found.display)
    except NotationError as error:
        env.setdefault("problems", []).append(
            f"The maths {quoted(found.typed)} will be shown as it was typed. {error}"
            + " For a dollar sign, write \\$." * found.typed.startswith("$")
        )
        return escape(found.typed)
    return escape(made.plain) if env.get("plain") else made.html


def _emphasis(state: StateInline, silent: bool) -> bool:
    text, start, known = state.src, state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    if _IN_ARITHMETIC.match(text, start) and not _stresses_part_of_a_word(text, start, state.pos):
        for mark in state.delimiters[known:]:
            mark.open = False
            mark.close &= text[start] == "_"
    return True


def _stresses_part_of_a_word(text: str, start: int, end: int) -> bool:
    earlier = _STRESSED_START.finditer(text, max(0, start - _LONGEST_WORD), end + 1)
    return bool(_STRESSED_END.match(text, start)) or any(each.end() == end for each in earlier)


def _hide_from_blocks(state: StateCore) -> None:
    """Or a formula's bar would end a table's cell, and its line "- 1" would begin a list."""

    def hidden(found: Found) -> str:
        typed = re.sub(r"(?<!\\)\|", _HIDDEN_BAR, found.typed)
        # The marks of a quotation are still for the parser to take off.
        return re.sub(r"\n(?! *>)", _HIDDEN_BREAK, typed) if found.display else typed

    state.src = rewritten(state.src, hidden)


def _show_again(state: StateCore) -> None:
    for token in state.tokens:
        if token.type == "code_block":  # whose later lines have kept their margin
            token.content = token.content.replace(f"{_HIDDEN_BREAK}    ", "\n")
        token.content = token.content.translate(_SHOWN_AGAIN)
        token.info = token.info.translate(_SHOWN_AGAIN)


def _formula(state: StateInline, silent: bool) -> bool:
    found = formula_at(state.src, state.pos)
    if not found or found.end > state.posMax:
        return False
    if not silent:
        state.push("maths", "math", 0).meta = {"found": found}
    state.pos = found.end
    return True


def _render(_: object, tokens: Sequence[Token], index: int, __: object, env: dict[str, Any]) -> str:
    return formula_html(tokens[index].meta["found"], env)
