"""A card's words: Markdown and `$maths$`, with numbers that the engine fills in."""

import re
import warnings
from collections.abc import Mapping, Sequence
from functools import lru_cache
from html import escape, unescape
from inspect import currentframe
from itertools import takewhile
from traceback import walk_stack
from typing import TYPE_CHECKING

from ..core.errors import SetupError, quoted
from ..core.phrases import in_languages, own_languages, reworked, said, said_in
from ..core.seen import Seen
from ..core.tiles import PRINTED_TILE
from ..drawing.view import view_of
from .delimiters import OPENING, Found, formulas_in, rewritten
from .translations import by_language, is_by_language, item_by_item

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# An author's text, or a table of it by language.
Text = str | Mapping[str, str]

MAX_TEXT_LENGTH = 10_000
_FACT = re.compile(r"\{\{([\w -]{1,40})\}\}")
# What Python and TOML make of the backslash in \frac, \times, \binom or \neq in ordinary quotes.
_EATEN_BACKSLASH = re.compile(
    r"(?:\$|\\[(\[])[^$]*?(?:[\a\x08\f\v\t\r][a-z]|\n(?:eq?|ot)\b)[^$]*?(?:\$|\\[)\]])"
)


def text_of(name: str, value: object, *, required: bool = False) -> str:
    """A teacher's text, checked. It may be given in several languages."""
    if is_by_language(value):
        texts = by_language(name, value).items()
        return in_languages(
            {code: text_of(f"{name}.{code}", text, required=required) for code, text in texts}
        )
    if not isinstance(value, str):
        raise SetupError(f"{name} must be text, not {quoted(value)}.")
    if required and not value.strip():
        raise SetupError(f"{name} must not be empty.")
    if len(value) > MAX_TEXT_LENGTH:
        raise SetupError(f"{name} is longer than {MAX_TEXT_LENGTH:,} characters.")
    return reworked(value, str.strip)


def texts_of(name: str, values: object) -> tuple[str, ...]:
    """A teacher's list of texts. One text alone counts as a list of one."""
    values = item_by_item(name, values)
    if isinstance(values, str) or is_by_language(values):
        values = [values]
    if not isinstance(values, Sequence):
        raise SetupError(f"{name} must be a list, not {quoted(values)}.")
    return tuple(text_of(f"Each of {name}", value, required=True) for value in values)


def filled(text: str, seen: Seen | None) -> str:
    """`text` with each `{{fact}}` replaced by its value in this position."""
    if not any("{{" in each for each in as_written(text)):
        return with_warnings(text)
    return with_warnings(reworked(text, _with_facts, view_of(seen).facts() if seen else {}))


def as_written(text: str) -> list[str]:
    """A text in each language that its author wrote, so that all are checked when loaded."""
    return [said_in(language, text) for language in sorted(own_languages(text))] or [text]


def _with_facts(text: str, facts: Mapping[str, object]) -> str:
    def value(found: re.Match[str]) -> str:
        name = " ".join(found[1].split())
        if name in facts:
            return str(said(facts[name]))
        if not facts:
            raise SetupError(f"{found[0]} needs a position to take its value from.")
        kinds = dict.fromkeys(re.sub(" [0-9S].*", " ...", each) for each in facts)
        raise SetupError(f"{found[0]} has no value here. This position has: {', '.join(kinds)}.")

    def in_latex(found: re.Match[str]) -> str:
        """Here braces are LaTeX's too. Only a word, on a card with a position, asks for a fact."""
        name = found[1].strip()
        if not facts or not (name in facts or re.match("[a-z]{2}[a-z_ ]", name)):
            return found[0]
        is_argument = re.search(r"(?:\\[a-zA-Z]+|[}^_])$", found.string[: found.start()])
        return f"{{{value(found)}}}" if is_argument else value(found)

    return rewritten(
        text, lambda maths: _FACT.sub(in_latex, maths.typed), lambda words: _FACT.sub(value, words)
    )


def as_markdown(plain: str) -> str:
    """Plain text made safe to read as Markdown, with its tiles set as tiles."""
    return reworked(plain, _escaped)


def _escaped(plain: str) -> str:
    # A link needs its closing bracket, and an escaped opening one could begin a formula.
    escaped = re.sub(r"([\\`*_\]<&$])", r"\\\1", plain)
    return re.sub(rf"(?<![\w-]){PRINTED_TILE}(?![\w-])", r"`\g<0>`", escaped)


def with_warnings(text: str) -> str:
    """`text`, after a warning of any maths or picture in it that will not be shown.

    It is not refused, since a lesson that was written before there was maths must still open.
    """
    languages = as_written(text)
    for written in filter(OPENING.search, languages):
        for problem in _problems_in(written):
            warn_author(problem)
    for written in (each for each in languages if "![" in each):
        for address in re.findall('<img src="(?!https?://|data:|//)([^"]*)', _html(written, False)):
            warn_author(
                f"The picture {quoted(unescape(address))} is not copied into a widget or an "
                "export, so learners may not see it. Give it a full web address."
            )
    return text


def _problems_in(text: str) -> list[str]:
    """Why any of the maths in `text` cannot be set."""
    if found := _EATEN_BACKSLASH.search(text):
        return [
            f"The maths {quoted(found[0])} has lost a backslash. "
            "In Python, put r before the quotes. In TOML, use single quotes."
        ]
    problems: list[str] = []
    if any(formulas_in(text)):
        _parser().render(text, {"problems": problems})
    return problems


def warn_author(problem: str) -> None:
    warnings.warn(problem, stacklevel=_outside_the_package())


def as_plain(markdown: str, *, inline: bool = False, maths: bool = True) -> str:
    """The words of some Markdown on one line, for places that cannot show more.

    Without `maths`, a formula stays as it was typed.
    """
    return reworked(markdown, _plain, inline, maths)


@lru_cache(maxsize=1 << 10)
def _plain(markdown: str, inline: bool, maths: bool) -> str:
    parser = _parser(maths)
    html = (parser.renderInline if inline else parser.render)(markdown, {"plain": True})
    return " ".join(unescape(re.sub("<[^>]*>", "", html)).split())


def to_html(markdown: str, *, inline: bool = False) -> str:
    """Raw HTML in the text is shown as text."""
    return reworked(markdown, _html, inline)


@lru_cache(maxsize=4096)
def _html(markdown: str, inline: bool) -> str:
    parser = _parser()
    html: str = parser.renderInline(markdown) if inline else parser.render(markdown)
    html = html.replace("<a href=", '<a target="_blank" rel="noopener" href=')
    return re.sub(
        f"<code>({PRINTED_TILE})</code>", r'<span class="dw-chip">\1</span>', html
    ).strip()


def title_html(title: str, *, plain: bool = False) -> str:
    """A title is not Markdown, but may hold maths."""
    return reworked(title, _title_html, plain)


def _title_html(title: str, plain: bool) -> str:
    def maths(found: Found) -> str:
        from .markdown import formula_html

        return formula_html(found, {"plain": plain})

    return rewritten(title, maths, lambda words: escape(words.replace("\\$", "$")))


def plain_title(title: str) -> str:
    return reworked(title_html(title, plain=True), unescape)


def _outside_the_package() -> int:
    """The stack level of the author's own line."""
    names = (frame.f_globals.get("__name__", "") for frame, _ in walk_stack(currentframe()))
    return len([*takewhile(lambda name: name.startswith("domino_widgets."), names)])


def _parser(maths: bool = True) -> "MarkdownIt":
    """It is slow to load, and many programs show no text."""
    from .markdown import parser

    return parser(maths)
