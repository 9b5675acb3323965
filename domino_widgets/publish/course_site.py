"""A course as the files of a site: its contents, and its items' pages with a way between them."""

from collections.abc import Mapping
from dataclasses import replace

from ..frontend.assets import built
from ..frontend.words.course import next_label
from .contents import contents
from .deck_page import SiteLink
from .multilingual import Languages, Role, with_translations
from .outline import HOME, Outline
from .page import data_tag, head

_CONTENTS = """<style>{style}</style>
<main class="dw-contents">{contents}</main>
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
    languages = outline.languages
    return head(outline.title, languages, role) + _CONTENTS.format(
        style="".join(map(built, ("contents.css", *styles))),
        contents=contents(outline.title, outline.introduction, outline.sections, languages),
        data=course_tag({**outline.data, **data}, languages),
        script=built(script),
    )


def course_tag(data: Mapping[str, object], languages: Languages) -> str:
    return data_tag("dw-course", with_translations(languages, lambda: data))


def _item_html(outline: Outline, index: int) -> str:
    stops = outline.stops
    page, later = stops[index].page, stops[index + 1 :]
    label = next_label([stop.title for stop in later])
    link = SiteLink(label=label, address=later[0].address if later else HOME)
    course = course_tag({**outline.data, "index": index}, page.languages)
    extra = (
        f"<style>{built('navigation.css')}</style>\n{course}\n"
        f'<script type="module">{built("item-page.js")}</script>\n'
    )
    return replace(page, data={**page.data, "onward": link}, extra=page.extra + extra).html
