"""Tables with bars in them, as HTML that takes its colours from the page."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from ..core.languages import lang_attribute
from ..core.phrases import said
from ..core.text import printable

# These classes keep notebooks from reading "$" in a name as the start of maths.
NO_MATHJAX = "tex2jax_ignore mathjax_ignore"
_CELL = "padding:.25em .7em;vertical-align:middle;text-align:"


class Bar(NamedTuple):
    """A share from 0 to 1 with its label, and the interval that it probably lies in."""

    share: float
    label: str
    interval: tuple[float, float] | None = None

    def __str__(self) -> str:
        return self.label


def html_table(caption: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    table = [list(row) for row in rows]
    if not table:
        return ""
    sides = [
        "right" if any(isinstance(cell, int | float) for cell in column) else "left"
        for column in zip(*table, strict=True)
    ]

    def line(tag: str, cells: Sequence[object]) -> str:
        pairs = zip(cells, sides, strict=True)
        return "".join(f'<{tag} style="{_CELL}{side}">{_cell(c)}</{tag}>' for c, side in pairs)

    body = "".join(f"<tr>{line('td', row)}</tr>" for row in table)
    return (
        f'<div class="{NO_MATHJAX}" '
        f'style="overflow-x:auto;margin-bottom:1em"{lang_attribute()}>'
        '<table style="margin:0;table-layout:auto;font-size:1em">'
        f'<caption style="caption-side:top;{_CELL}left;font-weight:700;color:inherit">'
        f"{escape(said(caption))}</caption>"
        f"<thead><tr>{line('th', heads)}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _cell(value: object) -> str:
    if not isinstance(value, Bar):
        return "" if value is None else escape(printable(said(str(value))))
    # Borders, because notebooks strip positions and backgrounds from output they do not trust.
    parts = [_stripe(0, value.share, "10px solid #2a9d82")]
    if value.interval:
        parts.append(_stripe(*value.interval, "3px solid #c98500"))
    return f'<div style="width:14em">{escape(said(value.label))}{"".join(parts)}</div>'


def _stripe(start: float, end: float, border: str) -> str:
    place = f"margin-left:{start:.1%};width:{end - start:.1%}"
    return f'<div style="{place};margin-top:2px;border-top:{border}"></div>'


def text_table(caption: str, heads: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    table = [["" if cell is None else printable(said(str(cell))) for cell in row] for row in rows]
    if not table:
        return ""
    caption, heads = said(caption), said(heads)
    widths = [max(map(len, column)) for column in zip(heads, *table, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in (heads, *table))
    return "\n".join((caption, *lines)) + "\n\n"
