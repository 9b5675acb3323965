"""A course's contents as HTML, for a site, a SCORM package and a notebook alike.

It is a path of dominoes, one for each item. contents.js marks them with a learner's progress.
"""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import count
from typing import Protocol

from ..cards.prose import to_html
from ..core.phrases import Phrasebook
from ..drawing.picture import image_tag
from ..frontend.words.course import KIND_WORDS
from .multilingual import Languages, in_first, spoken_tag
from .outline import Heading
from .page import text_tag

say = Phrasebook(__file__)

_AUTO = 'dir="auto"'


class Listed(Protocol):
    """What the contents say of an item."""

    @property
    def title(self) -> str: ...
    @property
    def description(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def address(self) -> str: ...


def contents(
    title: str,
    introduction: str,
    sections: Sequence[tuple[Heading, Sequence[Listed]]],
    languages: Languages,
    *,
    linked: bool = True,
) -> str:
    """What goes inside an element of the class `dw-contents`. A mere picture is not `linked`."""
    indexes, first = count(), sections[0][1][0]
    start = escape(in_first(languages, say("Start: {title}", title=first.title)))
    standing = (
        f'<div class="dw-standing"><a class="dw-carry-on" {_link(first, 0)}>{start}</a>'
        '<span class="dw-won"></span>'
        '<label class="dw-so-far" hidden><progress></progress><span></span></label></div>'
    )
    shown = (
        _section(
            heading,
            (_row(it, _link(it, next(indexes)) * linked, languages) for it in its),
            languages,
        )
        for heading, its in sections
    )
    return (
        f'<div class="dw-welcome"><div>{text_tag(languages, "h1", title, _AUTO)}'
        f"{_prose(introduction, languages)}</div>{standing * linked}</div>"
        f'<div class="dw-sections">{"".join(shown)}</div><p class="dw-kept"></p>'
    )


def _link(item: Listed, index: int) -> str:
    return f'href="{item.address}" data-item="{index}"'


def _section(heading: Heading, rows: Iterable[str], languages: Languages) -> str:
    top = ""
    if heading.cover:
        top = f'<div class="dw-cover">{image_tag(heading.cover, "")}</div>'
    if heading.title:
        title = text_tag(languages, "h2", heading.title, _AUTO)
        top += f"<header>{title}{_prose(heading.description, languages)}</header>"
    return f"<section>{top}<ol>{''.join(rows)}</ol></section>"


def _row(item: Listed, link: str, languages: Languages) -> str:
    return (
        f'<li class="dw-item dw-is-{item.kind}">'
        f"{text_tag(languages, 'a', item.title, f'{link} {_AUTO}')} "
        f"{text_tag(languages, 'small', KIND_WORDS[item.kind])}"
        '<span class="dw-earned"></span><span class="dw-state"></span>'
        f"{_prose(item.description, languages)}</li>"
    )


def _prose(markdown: str, languages: Languages) -> str:
    return spoken_tag(languages, "div", to_html(markdown), _AUTO) if markdown else ""
