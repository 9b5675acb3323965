"""The converter's MathML, redrawn in MathML Core, which is all that Chromium has.

What Core lacks is drawn by each element's own style, so it also shows in another tool's page.
"""

import re
import unicodedata
from contextlib import suppress
from xml.etree.ElementTree import Element

from .latex import COLUMNS, LINE_ABOVE
from .plain_maths import ACCENTS, BAR

_LINE = "0.065em solid"
_STROKES = {
    "updiagonalstrike": "to bottom right",
    "downdiagonalstrike": "to top right",
    "horizontalstrike": "to bottom",
}
_STROKE = "transparent calc(50% - 0.05em), currentColor 50%, transparent calc(50% + 0.05em)"
_DOTS = {"˙": ".", "¨": ".."}
_THIN = "0.167em"
_SPACE_ROUND = {"/": "0em", "|": "0em", ":": "0.278em"}
_SPACES = {"thinmathspace": _THIN, "mediummathspace": "0.222em", "thickmathspace": "0.278em"}
_TEXT_STYLES = {
    "bold": "font-weight:bold",
    "italic": "font-style:italic",
    "monospace": "font-family:monospace",
    "sans-serif": "font-family:sans-serif",
}
# All the properties that are set here.
PROPERTIES = (
    "background-color background-image border border-bottom border-left border-right border-top "
    "font-family font-size font-style font-weight margin-left padding padding-bottom padding-top "
    "print-color-adjust -webkit-print-color-adjust text-align"
)


def redraw(root: Element) -> None:
    for node in [*root.iter()]:
        if node.tag == "menclose":
            _enclose(node)
        elif node.tag in ("mover", "munder"):
            _accent(node)
        elif node.tag == "mtable":
            _table(node)
        elif node.tag == "mspace":
            _space(node)
        elif node.get("mathvariant", "normal") != "normal":
            _typeface(node)
        elif node.tag == "mi" and re.fullmatch("[Α-Ω∞∅∇]", node.text or ""):
            node.set("mathvariant", "normal")
        if node.tag in ("mrow", "mstyle", "mtd"):
            _space_signs(node)


def _style(node: Element, *declarations: str) -> None:
    node.set("style", ";".join(filter(None, (node.get("style"), *declarations))))


def _paint(node: Element, background: str) -> None:
    """A printer leaves a background out unless it is told not to."""
    _style(node, background, "print-color-adjust:exact", "-webkit-print-color-adjust:exact")


def _enclose(node: Element) -> None:
    node.tag, notation = "mrow", node.attrib.pop("notation")
    if notation == "box":
        _style(node, f"border:{_LINE}", "padding:0.25em")
    else:
        strokes = (f"linear-gradient({_STROKES[each]}, {_STROKE})" for each in notation.split())
        _style(node, "padding:0.1em")
        _paint(node, f"background-image:{','.join(strokes)}")


def _accent(node: Element) -> None:
    mark, is_over = node[-1], node.tag == "mover"
    if mark.text in (BAR, "¯"):
        # No font can be relied on to stretch a bar.
        side = "top" if is_over else "bottom"
        node.tag = "mrow"
        node.remove(mark)
        _style(node, f"border-{side}:{_LINE}", f"padding-{side}:0.12em")
    elif mark.text in _DOTS:
        # Each browser sets a dot accent at another height, and a full stop at the same.
        mark.tag, mark.text = "mn", _DOTS[mark.text]
        _style(mark, "font-size:inherit")
    elif is_over and mark.tag == "mo" and mark.text in ACCENTS:
        node.set("accent", "true")


def _space(node: Element) -> None:
    width = node.get("width", "0em")
    size = width.removeprefix("negative").removeprefix("-")
    if size == width:
        node.set("width", _SPACES.get(size, size))
    elif re.fullmatch("[0-9.]+[a-z]+", size := _SPACES.get(size, size)):
        del node.attrib["width"]
        _style(node, f"margin-left:-{size}")
    if node.get("mathbackground"):  # a \rule
        _paint(node, "background-color:currentColor")


def _typeface(node: Element) -> None:
    variant = node.attrib.pop("mathvariant")
    if node.tag == "mtext":
        _style(node, _TEXT_STYLES.get(variant, ""))
    else:
        node.text = "".join(_letter_in(variant, each) for each in node.text or "")


def _letter_in(variant: str, letter: str) -> str:
    """Unicode has an alphabet for each typeface, but for a few letters that it had already."""
    face = variant.upper().replace("BOLD-", "BOLD ").replace("-ITALIC", " ITALIC")
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    for each in (f"MATHEMATICAL {face}", face.replace("FRAKTUR", "BLACK-LETTER")):
        with suppress(KeyError):
            return unicodedata.lookup(f"{each} {name}")
    return letter


def _table(table: Element) -> None:
    """Core has no lines in a table, and centres every cell."""
    columns = next((each for each in _classes(table[0]) if each.startswith(COLUMNS)), "")
    # What stands before each column's letter, and after the last.
    edges = re.split("[lcr]", columns.removeprefix(COLUMNS))
    in_pairs = table.get("columnspacing", "").startswith("0em")
    for row in table:
        for index, cell in enumerate(row):
            side = cell.get("columnalign", "center")
            if side != "center":
                # WebKit would align each sign within its own space too.
                content = Element("mrow", style="text-align:left")
                content[:], cell[:] = cell, [content]
                _space_signs(content)
                _style(cell, f"text-align:{side}", f"text-align:-webkit-{side}")
            gap = "0.4em" if not in_pairs else "0 0.25em 1em" if index % 2 == 0 < index else "0"
            _style(cell, f"padding:0.25em {gap}")
            if "|" in edges[0] and not index:
                _style(cell, f"border-left:{_LINE}")
            if "|" in "".join(edges[index + 1 : index + 2]):
                _style(cell, f"border-right:{_LINE}")
            if LINE_ABOVE in _classes(row):
                _style(cell, f"border-top:{_LINE}")
    # A line under the last row has begun another.
    if len(table) > 1 and LINE_ABOVE in _classes(table[-1]) and not "".join(table[-1].itertext()):
        table.remove(table[-1])
        for cell in table[-1]:
            _style(cell, f"border-bottom:{_LINE}")


def _classes(row: Element) -> list[str]:
    return [node.get("class", "") for node in row[0].iter()]


def _space_signs(row: Element) -> None:
    """Browsers space these by tables of their own, and not as LaTeX does."""
    spaced = []
    for before, node, after in zip([None, *row], row, [*row[1:], None], strict=False):
        follows_sign = before is not None and before.tag == "mo" and before.text not in (*")]}|!",)
        sign = node.text if node.tag == "mo" else None
        if sign in _SPACE_ROUND:
            node.attrib.update(lspace=_SPACE_ROUND[sign], rspace=_SPACE_ROUND[sign])
        elif sign in (*"−+±",) and follows_sign:
            node.attrib.update(form="prefix", lspace="0em", rspace="0em")
        elif (name := _function_in(node)) is not None:
            name.tag = "mi"
            if node.tag == "msub" and name.text in ("lim", "max", "min"):
                node.tag = "munder"
            is_bare = after is not None and "".join(after.itertext())[:1] not in "([{"
            gap = [Element("mspace", width=_THIN)]
            spaced += [*gap * (before is not None and not follows_sign), node, *gap * is_bare]
            continue
        spaced.append(node)
    row[:] = spaced


def _function_in(node: Element) -> Element | None:
    """The sin of `sin`, or the log of `log₂`."""
    name = node[0] if node.tag in ("msub", "msup", "msubsup", "munder") else node
    is_word = name.tag in ("mi", "mo") and re.fullmatch("[A-Za-z]{2,}", name.text or "")
    return name if is_word and name.text != "mod" else None
