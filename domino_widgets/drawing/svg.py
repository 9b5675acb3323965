"""The pieces of an SVG picture. They use no ids, so any number of pictures can share a page."""

import unicodedata
from collections.abc import Iterator
from html import escape

from ..core.languages import lang_attribute
from ..core.phrases import said
from ..core.text import printable
from .faces import BODY, FACES, INK

BLACK, WHITE = "#000", "#fff"
_OUTLINED = f'<path d="{BODY[1]["d"]}" fill="{WHITE}" stroke="{BLACK}" stroke-width="5"/>'
_HATCHING = "".join(f"M{x} 45l30-90" for x in range(-85, 56, 28))
# Letters by their width in ems, between Arial's and the wider fonts that may replace it.
_WIDTHS = {"ijl'’|": 0.27, " .,:;!I/·": 0.31, "ftr-()": 0.37, "w%&": 0.9, "mMW@—…": 1.02}
_WIDTH_OF = {letter: width for letters, width in _WIDTHS.items() for letter in letters}


def tile(name: str, x: float, y: float, angle: int, unit: float, coloured: bool) -> str:
    """One tile, face down if it has no name."""
    body = "".join(
        f'<path d="{shape["d"]}" fill="{shape["fill"]}"/>' for shape in BODY[: 4 if name else 1]
    )
    return _posed(body + _faces(name, "" if coloured else INK, angle), x, y, angle, unit)


def outlined_tile(name: str, x: float, y: float, angle: int, unit: float) -> str:
    """The same in black lines on white."""
    lines = f'<path d="{"M0-36v72" if name else _HATCHING}" stroke="{BLACK}" stroke-width="3"/>'
    return _posed(_OUTLINED + lines + _faces(name, BLACK, angle), x, y, angle, unit)


def _faces(name: str, ink: str, angle: int) -> str:
    faces = [FACES[half] for half in name.split("-")] if name else []
    paths = []
    for offset, face in zip((-49, 49), faces, strict=False):
        pose = f"translate({offset})" + f" rotate({-angle})" * face["upright"]
        paths.append(f'<path transform="{pose}" d="{face["d"]}" fill="{ink or face["fill"]}"/>')
    return "".join(paths)


def _posed(paths: str, x: float, y: float, angle: int, unit: float) -> str:
    transform = f"translate({x:.1f} {y:.1f}) rotate({angle}) scale({unit / 100:.3f})"
    return f'<g transform="{transform}">{paths}</g>'


def rect(box: tuple[float, float, float, float], radius: float, paint: str) -> str:
    left, top, right, bottom = box
    return (
        f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
        f'height="{bottom - top:.1f}" rx="{radius:.1f}" {paint}/>'
    )


def text(
    x: float,
    y: float,
    words: str,
    size: float,
    fill: str,
    bold: bool = False,
    anchor: str = "start",
) -> str:
    weight = ' font-weight="700"' if bold else ""
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size:.3g}" fill="{fill}" '
        f'text-anchor="{anchor}"{weight}>{_as_xml(words)}</text>'
    )


def document(
    width: int, height: int, title: str, body: str, font: str = "system-ui, sans-serif"
) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="{font}"{lang_attribute()} '
        f'style="max-width:100%;height:auto"><title>{_as_xml(title)}</title>{body}</svg>'
    )


def _as_xml(words: str) -> str:
    return escape(printable(said(words)))


def text_width(words: str, size: float) -> float:
    """An estimate that errs on the wide side, since only the viewer knows its fonts."""
    return size * sum(map(_letter_width, said(words)))


def _letter_width(letter: str) -> float:
    if letter in _WIDTH_OF:
        return _WIDTH_OF[letter]
    if unicodedata.combining(letter):
        return 0
    if unicodedata.east_asian_width(letter) in "WF" or unicodedata.category(letter) == "So":
        return 1.25 if ord(letter) > 0xFFFF else 1.02
    if letter.isascii():
        return 0.78 if letter.isupper() else 0.6
    return 0.9 if letter.isupper() else 0.72


def wrapped(words: str, size: float, width: float) -> Iterator[str]:
    """Lines no wider than `width`. A word is broken only if it is wider than that itself."""
    for paragraph in said(words).splitlines():
        line = ""
        for letter in " ".join(paragraph.split()):
            line += letter
            if letter != " " and text_width(line, size) > width:
                full, _, line = line.rpartition(" ") if " " in line else (line[:-1], "", letter)
                yield full
        yield line
