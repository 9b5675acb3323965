"""One self-contained page, as a file, as an ES module or inside a cell's output."""

import json
import zlib
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape
from pathlib import Path

from ..core.languages import ENGLISH, language_in_force, language_tag
from ..core.phrases import reworked
from ..frontend.assets import Kind, built, kit
from ..frontend.words.page import NO_SCRIPT
from ..storage.files import check_replaceable, path_of, write_file
from .multilingual import Languages, Role, in_first, spoken_tag, switch_data, with_translations

# Until the page has measured itself, and where it may not.
FRAME_HEIGHT = 760
_HEAD = """<!doctype html>
<html lang="{language}" class="dw-page">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{title}
<link rel="icon" href="data:,">
"""
_BODY = """<style>{style}</style>
<main>{heading}{noscript}</main>
{data}
<script type="module">{script}</script>
{extra}</html>
"""
_MODULE = """// Made by domino-widgets. The default export has anywidget's render({{ model, el }}).
const DOMINO_PAGE = {page};
{script}"""


@dataclass(frozen=True)
class Page:
    """`kind` chooses the script that plays `data`. `companions` are files to put beside it."""

    title: str
    kind: Kind
    data: Mapping[str, object]
    # What tells this page's progress from another's in the browser's storage.
    key: str
    companions: Mapping[str, str] = field(default_factory=dict)
    present: bool = False
    # The bundle that plays it, where that is not its kind's own.
    script: str = ""
    # HTML to end with, such as what a course adds.
    extra: str = ""
    languages: Languages = (ENGLISH,)
    role: Role = "own"
    # More data, which cannot be said afterwards and so has been made in each language.
    by_language: Mapping[str, Mapping[str, object]] = field(default_factory=dict)

    @property
    def shown_title(self) -> str:
        return in_first(self.languages, self.title)

    @property
    def html(self) -> str:
        languages, drawn = self.languages, kit(self.kind, static=True)
        data = {**self.data, "kit": drawn, "key": self.key, "present": self.present}
        spoken = with_translations(
            languages, lambda: {**data, **self.by_language.get(language_in_force(), {})}
        )
        return head(self.title, languages, self.role) + _BODY.format(
            heading=text_tag(languages, "h1", self.title, 'class="dw-spoken"'),
            noscript=noscript(languages),
            style=built(f"{self.kind}.css") + built("standalone.css"),
            data=data_tag("dw-data", spoken),
            script=built(self.script or f"{self.kind}-page.js"),
            extra=self.extra,
        )

    @property
    def module(self) -> str:
        """An ES module that shows this page, for anywidget's hosts and for a script tag."""
        page = {"frame": _frame_tag(self.shown_title, ""), "html": self.html}
        return _MODULE.format(page=json.dumps(page), script=built("module.js"))

    def write(self, path: object, *, as_module: bool = False) -> Path:
        target, text = path_of("path", path), self.module if as_module else self.html
        check_replaceable(target, text)
        for name, companion in self.companions.items():
            write_file(target.parent / name, companion)
        return write_file(target, text)


def head(title: str, languages: Languages, role: Role = "own") -> str:
    """How every page begins. One in several languages has the switch, ahead of its own script."""
    start = _HEAD.format(
        language=language_tag(languages[0]), title=text_tag(languages, "title", title)
    )
    if len(languages) == 1:
        return start
    return (
        f"{start}<style>{built('language-switch.css')}</style>\n"
        f"{data_tag('dw-languages', switch_data(languages, role))}\n"
        f'<script type="module">{built("language-switch.js")}</script>\n'
    )


def text_tag(languages: Languages, tag: str, text: str, attributes: str = "") -> str:
    return spoken_tag(languages, tag, reworked(text, escape), attributes)


def noscript(languages: Languages) -> str:
    return text_tag(languages[:1], "noscript", NO_SCRIPT)


def data_tag(name: str, data: Mapping[str, object]) -> str:
    # With no "<" in it, no text can end the script element or begin a comment.
    text = json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def packed(text: str) -> str:
    """A fraction of the size, and a glance at the page's source shows nothing of it."""
    return b64encode(zlib.compress(text.encode())).decode()


def storage_key(identity: object) -> str:
    """Browsers hold work under it, so it must be the same in every release."""
    return f"{zlib.crc32(json.dumps(identity).encode()):08x}"


class Embedded:
    """A page as HTML output."""

    def __init__(self, page: Page) -> None:
        self._shown = page

    def _repr_html_(self) -> str:
        # One line, because Markdown-based publishers end an HTML block at a blank one.
        source = escape(self._shown.html, quote=False).replace('"', "&quot;").replace("\n", "&#10;")
        frame = _frame_tag(self._shown.shown_title, f'srcdoc="{source}"')
        return f"<div>{frame}</div>"

    def __repr__(self) -> str:
        return f"<Embedded page: {self._shown.shown_title}>"


def _frame_tag(title: str, source: str) -> str:
    """An iframe. `source` is its src or srcdoc attribute, already escaped."""
    # Without the *, a page on disk, in a sandbox or behind a redirect may not fill the screen.
    return (
        f'<iframe title="{escape(" ".join(title.split()))}" width="100%" height="{FRAME_HEIGHT}" '
        f'style="border:0;width:100%;max-width:100%;display:block" allow="fullscreen *" '
        f"{source}></iframe>"
    )


def linked_frame(title: str, address: str) -> str:
    return _frame_tag(title, f'src="{escape(address)}"')


def script_tag(address: str) -> str:
    return f'<script type="module" src="{escape(address)}"></script>'
