"""MathML on one line, for pictures, spreadsheets and speech."""

import re
import unicodedata
from xml.etree.ElementTree import Element

_SPACED = "=≠≈<>≤≥+−×÷·⋅±∩∪∣→⇒"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
# What the converter puts over or under a group, and the mark that combines with each character.
BAR = "―"
ACCENTS = {
    BAR: "\u0305",
    "¯": "\u0304",
    "˙": "\u0307",
    "¨": "\u0308",
    "^": "\u0302",
    "~": "\u0303",
    "→": "\u20d7",
}


def in_plain(row: Element) -> str:
    r"""`\frac{n+1}{2}` is `(n + 1)/2`, `x^2` is `x²`, and `\binom{28}{7}` is `(28 choose 7)`."""
    return " ".join(_read(row).split())


def _read(node: Element) -> str:
    if node.tag in ("mspace", "mphantom"):
        return " "
    if not len(node):
        # Few fonts have the bold and italic letters of mathematics.
        return re.sub(
            "[𝐀-𝟿]", lambda found: unicodedata.normalize("NFKC", found[0]), node.text or ""
        )
    parts = [_read(child) for child in node]
    match node.tag, parts:
        case "mfrac", [top, bottom] if node.get("linethickness") == "0":
            return f"{_held(top)} choose {_held(bottom)}"
        case "mfrac", [top, bottom]:
            return f"{_held(top)}/{_held(bottom)}"
        case "mover", [base, mark] if mark in ACCENTS:
            return _marked(base, ACCENTS[mark])
        case "munder", [base, mark] if mark == BAR:
            return base.strip() or "___"
        case "mover" | "munder", [base, "⏞" | "⏟"]:
            return f"({base})"
        case "menclose", _ if node.get("notation") != "box":
            return _marked("".join(parts), "\u0338")
        case "msup" | "mover", [base, power]:
            return base + _raised(power)
        case "msub" | "munder", [base, index]:
            return f"{base}_{_held(index)}"
        case "msubsup" | "munderover", [base, index, power]:
            return f"{base}_{_held(index)}{_raised(power)} "
        case "msqrt", _:
            return f"√{_held(''.join(parts))}"
        case "mroot", [base, degree]:
            return f"{_raised(degree)}√{_held(base)}"
        case "mtable", _:
            return "; ".join(filter(None, map(str.strip, parts)))
        case "mtr", _:
            return " ".join(parts)
    return "".join(_in_row(node, index, part) for index, part in enumerate(parts))


def _marked(part: str, mark: str) -> str:
    return "".join(each if each.isspace() else each + mark for each in part)


def _in_row(row: Element, index: int, part: str) -> str:
    before = row[index - 1] if index else None
    # A sign at the start, or after another, belongs to the number that follows it.
    follows_value = before is not None and (before.tag != "mo" or before.text in (*")]!|",))
    if len(part) == 1 and part in _SPACED and follows_value:
        return f" {part} "
    if row[index].tag == "mfrac" and "/" in part:
        return f"{' ' * follows_value}{part}{' ' * _is_value(row[index + 1 : index + 2])}"
    is_name = row[index].tag in ("mi", "mo") and len(part) > 1 and part.isalpha()
    return f"{part} " if is_name and _is_value(row[index + 1 : index + 2]) else part


def _is_value(following: list[Element]) -> bool:
    return any(node.tag != "mo" for node in following)


def _held(part: str) -> str:
    part = part.strip()
    return part if re.fullmatch(r"[0-9.,]+!?|\w[⁰¹²³⁴-⁹!]*|.", part) else f"({part})"


def _raised(power: str) -> str:
    if power.strip("′∘"):
        return power.translate(_RAISED) if power.isdecimal() else f"^{_held(power)}"
    return power.replace("∘", "°")
