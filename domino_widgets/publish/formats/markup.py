"""Building XML from elements, so that text can never become markup, and naming its language."""

from xml.etree.ElementTree import Element, indent, tostring

from ...core.languages import ENGLISH, language_in_force, language_tag
from ...core.text import printable


def element(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    made = Element(tag, {name.rstrip("_"): printable(value) for name, value in attributes.items()})
    made.extend(each for each in content if isinstance(each, Element))
    made.text = printable("".join(each for each in content if isinstance(each, str)))
    return made


def with_language(html: str) -> str:
    """For a page that another tool makes. With no language chosen, a quiz may be in any."""
    if not html or language_in_force() == ENGLISH:
        return html
    tag = "div" if "</p>" in html else "span"
    return f'<{tag} lang="{language_tag(language_in_force())}">{html}</{tag}>'


def xml_text(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
