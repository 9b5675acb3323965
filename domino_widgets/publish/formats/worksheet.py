"""A worksheet to print, with its answer key starting on a sheet of its own."""

from collections.abc import Sequence
from html import escape

from ...drawing.picture import for_paper, image_tag
from .items import Item

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ max-width: 46em; margin: 2em auto; padding: 0 1em; font: 11pt/1.4 system-ui, sans-serif }}
header {{ display: flex; flex-wrap: wrap; justify-content: space-between; align-items: baseline }}
ol > li {{ margin-bottom: 1.2em; break-inside: avoid }}
ol > li::marker {{ font-weight: 700 }}
p {{ margin: .35em 0 }}
img {{ display: block; max-width: 100%; max-height: 9cm }}
td, th {{ padding: 0 .6em }}
.blank {{ display: inline-block; width: 12em; border-bottom: 1px solid }}
.options {{ display: flex; flex-wrap: wrap; gap: .3em 1.6em; margin: .6em 0 }}
.options > span::before {{ content: "☐ " }}
.dw-chip {{ font-weight: 700; white-space: nowrap }}
#key {{ margin-top: 4em; break-before: page }}
#key ul {{ margin: 0; color: #444; font-size: .9em }}
@page {{ margin: 15mm }}
@media print {{ body, #key {{ margin: 0 }} }}
</style>
<main>
<header><h1>{title}</h1><p>Name <span class="blank"></span></p></header>
<ol>{questions}</ol>
<section id="key"><h2>Answer key: {title}</h2><ol>{answers}</ol></section>
</main>
</html>
"""


def worksheet_html(title: str, items: Sequence[Item]) -> str:
    questions, answers = "".join(map(_question, items)), "".join(map(_answer, items))
    return _PAGE.format(title=escape(title), questions=questions, answers=answers)


def _question(item: Item) -> str:
    picture = item.picture and image_tag(for_paper(item.picture), item.description)
    space = '<b>Answer <span class="blank"></span></b>'
    if item.kind != "number":
        space = "".join(f"<span>{option.answer}</span>" for option in item.options)
    return f'<li>{item.prompt}{picture}<div class="options">{space}</div></li>'


def _answer(item: Item) -> str:
    right = ", ".join(option.answer for option in item.right)
    wrong = [] if item.kind == "many" else [each for each in item.options if not each.correct]
    mistakes = "".join(
        f"<li>{each.feedback.replace('<p>', f'<p><b>{each.answer}:</b> ', 1)}</li>"
        for each in wrong
    )
    return f"<li><p><b>{right}</b></p>{item.explanation}<ul>{mistakes}</ul></li>"
