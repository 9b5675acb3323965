"""The JSON that jupyterquiz plays."""

import json
import math
import re
from collections.abc import Sequence

from ...drawing.picture import image_tag
from .decimals import Span, instruction_without_percent, span_of
from .items import Item
from .markup import with_language

_TYPES = {"number": "numeric", "one": "multiple_choice", "many": "many_choice"}
# jupyterquiz reads these as the start of maths or of a link.
_PLAIN = str.maketrans({"$": "<span>&#36;</span>", "[": "&#91;"})


def jupyterquiz_json(title: str, items: Sequence[Item]) -> str:
    """It has only questions, so a note goes above the next one, or else below the last."""
    questions: list[tuple[str, Item]] = []
    text = ""
    for item in items:
        text += _shown(item)
        if item.kind != "note":
            questions.append((text, item))
            text = ""
    questions[-1] = (questions[-1][0] + text, questions[-1][1])
    written = json.dumps([_question(*each) for each in questions], indent=1)
    # jupyterquiz pastes this text into a script element.
    return written.replace("<", "\\u003c") + "\n"


def _shown(item: Item) -> str:
    picture = item.picture and image_tag(item.picture, item.description)
    prompt = item.instructed(instruction_without_percent)
    return prompt + picture.replace("<img ", '<img style="max-width:100%" ')


def _safe(html: str) -> str:
    """Only text between tags is changed. In a tag, the character's number is enough."""
    return "".join(
        part.replace("$", "&#36;").replace("[", "&#91;") if n % 2 else part.translate(_PLAIN)
        for n, part in enumerate(re.split("(<[^>]*>)", with_language(html)))
    )


def _number(span: Span) -> dict[str, object]:
    """It divides a typed fraction out, to the same float as here. A range omits its top."""
    if span.margin:
        low, high = map(float, span.ends)
        return {"type": "range", "range": [low, math.nextafter(high, math.inf)]}
    whole = span.middle.denominator == 1
    return {"type": "value", "value": int(span.middle) if whole else float(span.middle)}


def _question(text: str, item: Item) -> dict[str, object]:
    answers: list[dict[str, object]] = []
    for option in item.options:
        given: dict[str, object] = {"answer": _safe(option.answer)}
        if item.kind == "number":
            given = _number(span_of(option.answer, item.fractions))
        # It has no feedback for the whole question, so the last right answer explains.
        feedback = option.feedback + (item.explanation if option is item.right[-1] else "")
        answers.append(given | {"correct": option.correct, "feedback": _safe(feedback)})
    if item.kind == "number":
        answers.append({"type": "default", "feedback": _safe(item.otherwise)})
    return {"question": _safe(text), "type": _TYPES[item.kind], "answers": answers}
