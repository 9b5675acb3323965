"""LaTeX as MathML, which a browser sets with no script, and as plain words."""

import re
import unicodedata
from functools import cache, lru_cache
from html import unescape
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from justhtml import JustHTML, SanitizationPolicy
from latex2mathml.converter import convert_to_element

from ..core.errors import NotationError
from ..core.text import printable
from .latex import respelt
from .mathml_core import PROPERTIES, redraw
from .plain_maths import in_plain

_TAGS = (
    "mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow mspace "
    "msqrt mstyle msub msubsup msup mtable mtd mtext mtr munder munderover"
)
_ATTRIBUTES = (
    "accent accentunder columnalign depth displaystyle fence form height largeop linethickness "
    "lspace mathcolor mathvariant maxsize minsize movablelimits rspace scriptlevel "
    "separator stretchy style width"
)
_LONGEST_UNBROKEN = 24
# Only Chromium lets a <math> element itself scroll.
_SCROLLING = (
    '<span style="display:inline-flex;max-width:100%;overflow:auto hidden">'
    '<math{size} style="flex:none;max-width:none">{piece}</math></span>'
)
_BREAKS = "=≈≠<>≤≥⇒⟹+−×·⋅"
_VALUES = "∞∅∂∇◻△"
_NOT = "⧸"
_PARTS = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3, "mover": 2, "munder": 2}


class Formula(NamedTuple):
    html: str
    plain: str


@lru_cache(maxsize=1 << 10)
def formula(latex: str, display: bool) -> Formula:
    """Raises a NotationError that says what is wrong with it."""
    layout = "block" if display else "inline"
    try:
        (row,) = convert_to_element(respelt(latex), display=layout)
        for node in row.iter():
            _mend(node)
        for node in [*row.iter()]:
            _negate(node)
        plain = in_plain(row)
        redraw(row)
        is_long = len(plain) > _LONGEST_UNBROKEN
        pieces = [*map(_sanitised, _pieces(row) if is_long else [row])]
    except NotationError:
        raise
    except Exception:  # its own errors have no common base, and it lets others through
        raise NotationError("A part of it is missing or out of place.") from None
    if not is_long:
        return Formula(f'<math display="{layout}">{pieces[0]}</math>', plain)
    size = ' displaystyle="true"' * display
    html = "<wbr>".join(_SCROLLING.format(size=size, piece=piece) for piece in pieces)
    centred = f'<span style="display:block;text-align:center">{html}</span>'
    return Formula(centred if display else html, plain)


def _pieces(row: Element) -> list[Element]:
    """A browser never wraps a formula, so a long one is cut before each sign outside brackets."""
    pieces, depth = [Element("mrow")], 0
    for node in row:
        sign = node.text if node.tag == "mo" else None
        depth += (sign in (*"([{",)) - (sign in (*")]}",))
        if sign in (*_BREAKS,) and not depth and len(pieces[-1]) and not node.get("form"):
            node.set("form", "infix")
            pieces.append(Element("mrow"))
        pieces[-1].append(node)
    return pieces


def _sanitised(row: Element) -> str:
    """The sanitiser drops a whole <math> element, so it is given only what goes inside."""
    written = tostring(row, "unicode", short_empty_elements=False)
    return JustHTML(written, fragment=True, policy=_policy()).to_html(pretty=False)


@cache
def _policy() -> SanitizationPolicy:
    return SanitizationPolicy(
        frozenset(_TAGS.split()),
        {"*": _ATTRIBUTES.split()},
        allowed_css_properties=PROPERTIES.split(),
    )


def _mend(node: Element) -> None:
    """The converter leaves its text half escaped, and passes on what it does not know."""
    text = printable(re.sub("&#x[0-9A-Fa-f]+;", lambda found: unescape(found[0]), node.text or ""))
    if node.tag != "mtext" and re.fullmatch(r"\\[a-zA-Z]+", text):
        raise NotationError(f"There is no command {text}.")
    if len(node) != _PARTS.get(node.tag, len(node)):
        raise NotationError("A fraction, root or power lacks one of its parts.")
    node.text = re.sub(r"\\([$%&#_{}])", r"\1", text)
    node.attrib.pop("style", None)
    if (
        node.tag in ("mi", "mo")
        and len(text) == 1
        and (text == ":" or unicodedata.category(text) == "Sm")
    ):
        # It takes a ≤ that is typed as itself for a letter, and ∞ for a sign.
        node.tag = "mi" if text in _VALUES else "mo"
    # {,} is how LaTeX writes the comma inside a number. Like a point, it takes no space.
    if node.tag == "mrow" and len(node) == 1 and unescape(node[0].text or "") == ",":
        node[0].tag = "mn"
    elif node.tag == "mo" and node.text == ".":
        node.tag = "mn"
    elif node.get("linethickness") == "0":
        # The brackets of a binomial have one size, and a smaller pair of numbers would collide.
        node.set("displaystyle", "true")


def _negate(row: Element) -> None:
    r"""The converter sets the stroke of \not beside a sign, and not through it."""
    for stroke, sign in pairwise([*row]):
        if stroke.tag == "mpadded" and stroke.findtext("mtext") == _NOT:
            negated = unicodedata.normalize("NFC", f"{sign.text}\u0338")
            if len(negated) == 1:
                sign.text = negated
                row.remove(stroke)
            else:
                stroke.tag, stroke.attrib = "menclose", {"notation": "updiagonalstrike"}
                stroke[:] = [sign]
                row.remove(sign)
