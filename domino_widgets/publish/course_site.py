"""A course as the files of a site: its contents, and its items' pages with a way between them."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from ..cards.prose import to_html
from ..core.phrases import Phrasebook, reworked
from ..core.text import shortened
from ..drawing.picture import image_tag
from ..frontend.assets import built
from ..frontend.words.course import COURSE_WORDS, KIND_WORDS
from .deck_page import SiteLink
from .multilingual import Languages, Role, in_first, spoken_tag, with_translations
from .outline import HOME, Heading, Outline, Stop
from .page import data_tag, head, text_tag

say = Phrasebook(__file__)

_AUTO = 'dir="auto"'
_LONGEST_LABEL = 32
_CONTENTS = """<style>{style}</style>
<main class="dw-contents">
{title}
{introduction}
<div class="dw-standing">
<a class="dw-carry-on" href="{first}" data-item="0">{start}</a>
<label class="dw-tally" hidden><progress max="{total}" value="0"></progress><span></span></label>
</div>
<div class="dw-sections">{sections}</div>
<p class="dw-kept"></p>
</main>
{data}
<script type="module">{script}</script>
</html>
"""


def site_files(outline: Outline) -> dict[str, str]:
    pages = {stop.address: _item_html(outline, n) for n, stop in enumerate(outline.stops)}
    return {**outline.companions, **pages, HOME: contents_html(outline)}


def contents_html(
    outline: Outline,
    script: str = "contents-page.js",
    styles: tuple[str, ...] = (),
    data: Mapping[str, object] = {},
    role: Role = "own",
) -> str:
    """`script` is the bundle that shows progress in it. `styles` and `data` add to its own."""
    stops, languages = outline.stops, outline.languages
    rows = {stop.name: _row(stop, index, languages) for index, stop in enumerate(stops)}
    return head(outline.title, languages, role) + _CONTENTS.format(
        style="".join(map(built, ("contents.css", *styles))),
        title=text_tag(languages, "h1", outline.title, _AUTO),
        introduction=spoken_tag(languages, "div", to_html(outline.introduction), _AUTO),
        first=stops[0].address,
        start=escape(in_first(languages, say("Start: {title}", title=stops[0].title))),
        total=len(stops),
        sections="".join(
            _section(heading, "".join(rows[stop.name] for stop in its), languages)
            for heading, its in outline.sections
        ),
        data=course_tag({**outline.data, **data}, languages),
        script=built(script),
    )


def course_tag(data: Mapping[str, object], languages: Languages) -> str:
    return data_tag("dw-course", with_translations(languages, lambda: data))


def _section(heading: Heading, rows: str, languages: Languages) -> str:
    top = ""
    if heading.felt:
        picture = reworked(heading.cover, image_tag, "") if heading.cover else ""
        top = spoken_tag(
            languages, "div", picture, f'class="dw-cover" style="--felt:{heading.felt}"'
        )
    if heading.title:
        title = text_tag(languages, "h2", heading.title, _AUTO)
        top += f"<header>{title}{_prose(heading.description, languages)}</header>"
    return f"<section>{top}<ol>{rows}</ol></section>"


def _row(stop: Stop, index: int, languages: Languages) -> str:
    link = f'href="{stop.address}" data-item="{index}" {_AUTO}'
    return (
        f'<li class="dw-item">{text_tag(languages, "a", stop.title, link)}'
        f'<span class="dw-state"></span>{text_tag(languages, "small", KIND_WORDS[stop.kind])}'
        f"{_prose(stop.description, languages)}</li>"
    )


def _prose(markdown: str, languages: Languages) -> str:
    return spoken_tag(languages, "div", to_html(markdown), _AUTO) if markdown else ""


def _item_html(outline: Outline, index: int) -> str:
    stops = outline.stops
    page, link = stops[index].page, _onward(stops[index + 1 :])
    course = course_tag({**outline.data, "index": index}, page.languages)
    extra = (
        f"<style>{built('navigation.css')}</style>\n{course}\n"
        f'<script type="module">{built("item-page.js")}</script>\n'
    )
    return replace(page, data={**page.data, "onward": link}, extra=page.extra + extra).html


def _onward(later: list[Stop]) -> SiteLink:
    """The button on a closing page."""
    if not later:
        return SiteLink(label=COURSE_WORDS["contents"], address=HOME)
    label = say("Next: {title}", title=reworked(later[0].title, shortened, _LONGEST_LABEL))
    return SiteLink(label=label, address=later[0].address)
