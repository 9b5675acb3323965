"""A worksheet to print, with its answer key starting on a sheet of its own."""

from collections.abc import Sequence
from html import escape

from ...cards.exact import as_decimal
from ...core.languages import language_in_force, language_tag
from ...core.phrases import Phrasebook, said
from ...core.text import listed
from ...drawing.picture import image_tag
from .decimals import span_of
from .items import Item, MoveParts

say = Phrasebook(__file__)

_ANSWER = say.about("worksheet", "Answer")
_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ max-width: 54em; margin: 2em auto; padding: 0 1em; font: 10pt/1.3 system-ui, sans-serif }}
header {{ display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }}
h1 {{ margin: 0 0 .5em; font-size: 1.6em }}
ol {{ margin: 0; padding: 0 }}
ol > li {{ margin-left: 1.8em; padding-bottom: 1em; break-inside: avoid }}
ol > li::marker {{ font-weight: 700 }}
ol > .note {{ display: block; margin-left: 0 }}
p {{ margin: 0 0 .35em }}
math {{ padding: .15em 0; font-family: "DejaVu Math TeX Gyre", math; math-style: normal }}
img {{ display: block; max-width: 100% }}
td, th {{ padding: 0 .6em }}
.blank {{ display: inline-block; width: 12em; border-bottom: 1px solid }}
.options {{ display: flex; flex-wrap: wrap; gap: .3em 1.2em; margin: .6em 0 0 }}
.options > span::before {{ content: "☐ " }}
.dw-chip {{ font-weight: 700; white-space: nowrap }}
#key {{ margin-top: 4em; break-before: page }}
#key > ol {{ columns: 20em 2; column-gap: 1em }}
#key ul {{ margin: 0; padding-left: 1.2em; color: #444; font-size: .9em }}
@page {{ margin: 12mm }}
@media print {{ body, #key {{ margin: 0; padding: 0 }} }}
</style>
<main>
<header><h1>{title}</h1><p>{name} <span class="blank"></span></p></header>
<ol>{questions}</ol>
<section id="key"><h2>{key}</h2><ol>{answers}</ol></section>
</main>
</html>
"""


def worksheet_html(title: str, items: Sequence[Item]) -> str:
    questions = "".join(map(_question, items))
    answers = "".join(_answer(item) for item in items if item.kind != "note")
    return _PAGE.format(
        language=language_tag(language_in_force()),
        title=escape(title),
        name=_shown(say.about("worksheet", "Name")),
        key=_shown(say("Answer key: {title}", title=title)),
        questions=questions,
        answers=answers,
    )


def _shown(phrase: str) -> str:
    return escape(said(phrase))


def _question(item: Item) -> str:
    picture = item.picture and image_tag(item.paper_picture, item.description)
    if item.kind == "note":
        return f'<li class="note">{item.prompt}{picture}</li>'
    if item.kind == "number":
        space = f'<div class="options"><b>{_shown(_ANSWER)} <span class="blank"></span></b></div>'
    elif item.move:
        space = _move_boxes(item.move)
    else:
        label = say("Tick one:") if item.kind == "one" else say("Tick all that apply:")
        space = _boxes(label, [option.answer for option in item.options])
    prompt = item.instructed(lambda form: form.instruction)
    return f"<li>{prompt}{picture}{space}</li>"


def _boxes(label: str, answers: Sequence[str]) -> str:
    boxes = "".join(f"<span>{answer}</span>" for answer in answers)
    return f'<div class="options"><b>{_shown(label)}</b>{boxes}</div>'


def _move_boxes(move: MoveParts) -> str:
    """Every move can be ticked, so the boxes say nothing of which is right."""
    if move.size > 1:
        label = say.plural("Tick {count} tile:", "Tick {count} tiles:", move.size)
        rows = {label: move.tiles, say.about("worksheet", "Or else:"): move.others}
    else:
        rows = {say("Tick one:"): move.tiles + move.others}
    rows[say("For a tile, tick its end too:")] = move.ends
    return "".join(_boxes(label, [*map(escape, row)]) for label, row in rows.items() if row)


def _answer(item: Item) -> str:
    right = ", ".join(option.answer for option in item.right)
    if item.move:
        right = _shown(listed(item.move.right, "or"))
    if item.fractions and item.fractions.tolerance:
        low, high = (as_decimal(end, 10) for end in span_of(right, item.fractions).ends)
        right = said(say("{answer} (from {low} to {high})", answer=right, low=low, high=high))
    wrong = [] if item.kind == "many" else [each for each in item.options if not each.correct]
    answers_told: dict[str, list[str]] = {}
    for each in wrong:
        answers_told.setdefault(each.feedback, []).append(each.answer)
    mistakes = "".join(_mistake(answers, feedback) for feedback, answers in answers_told.items())
    # Straight after the question's number, an answer of 4 would read as "3. 4".
    return f"<li><p>{_shown(_ANSWER)}: <b>{right}</b></p>{item.explanation}<ul>{mistakes}</ul></li>"


def _mistake(answers: list[str], feedback: str) -> str:
    opening = f"<p><b>{', '.join(answers)}:</b> "
    return f"<li>{feedback.replace('<p>', opening, 1)}</li>"
