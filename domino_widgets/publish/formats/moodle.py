"""Moodle XML, for a course's question bank."""

import base64
from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element

from ...cards.exact import as_decimal
from ...core.errors import SetupError
from .decimals import decimal_instruction, decimal_span
from .items import Item, Option
from .markup import element, with_language, xml_text

# Moodle takes marks only from a fixed list, which has every share down to a tenth.
_MOST_RIGHT_OPTIONS = 10


def moodle_xml(title: str, items: Sequence[Item]) -> str:
    # In a category's path a slash begins a subcategory, unless it is doubled.
    path = element("text", f"$course$/top/{title.replace('/', '//')}")
    category = element("question", element("category", path), type="category")
    return xml_text(element("quiz", category, *map(_question, items)))


def _html(tag: str, html: str, *more: Element, **attributes: str) -> Element:
    return element(tag, element("text", with_language(html)), *more, format="html", **attributes)


def _question(item: Item) -> Element:
    prompt, files = item.instructed(decimal_instruction), []
    if item.picture:
        prompt += f'<p><img src="@@PLUGINFILE@@/table.svg" alt="{escape(item.description)}"></p>'
        data = base64.b64encode(item.picture.encode()).decode()
        files.append(element("file", data, name="table.svg", path="/", encoding="base64"))
    parts = [
        element("name", element("text", item.name)),
        _html("questiontext", prompt, *files),
        _html("generalfeedback", item.explanation),
        element("defaultgrade", "0" if item.kind == "note" else "1"),
    ]
    if item.kind == "note":
        return element("question", *parts, type="description")
    if item.kind == "number":
        for option in item.options:
            middle, margin = map(as_decimal, decimal_span(option.answer, item.fractions))
            parts.append(_number(option._replace(answer=middle), margin))
        parts.append(_number(Option("*", False, item.otherwise), "0"))
        return element("question", *parts, type="numerical")
    if len(item.right) > _MOST_RIGHT_OPTIONS:
        raise SetupError(f"Moodle cannot share a mark among {len(item.right)} right tiles.")
    parts.append(element("single", "true" if item.kind == "one" else "false"))
    parts.append(element("shuffleanswers", "false"))
    share = f"{100 / len(item.right):.7g}"
    for option in item.options:
        fraction = share if option.correct else "0" if item.kind == "one" else "-100"
        feedback = _html("feedback", option.feedback)
        parts.append(_html("answer", option.answer, feedback, fraction=fraction))
    return element("question", *parts, type="multichoice")


def _number(option: Option, tolerance: str) -> Element:
    parts = element("text", option.answer), _html("feedback", option.feedback)
    fraction = "100" if option.correct else "0"
    return element("answer", *parts, element("tolerance", tolerance), fraction=fraction)
