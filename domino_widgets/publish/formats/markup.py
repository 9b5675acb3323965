"""Building XML from elements, so that text can never become markup."""

from xml.etree.ElementTree import Element, indent, tostring

from ...core.text import printable


def element(tag: str, /, *content: Element | str, **attributes: str) -> Element:
    made = Element(tag, {name.rstrip("_"): printable(value) for name, value in attributes.items()})
    made.extend(each for each in content if isinstance(each, Element))
    made.text = printable("".join(each for each in content if isinstance(each, str)))
    return made


def xml_text(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'
