"""One pupil's visits to a quiz that its teacher keeps editing, sat in every way that there is.

A history is a list of visits. Each is a function that makes the quiz as it then stands, and what
Ana does: a question's number with an answer, or the name of an action.
"""

import json
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

import domino_widgets as dw
from support.packages import bundled
from support.screens import screen, send

# Whatever solves the question that she has been given.
RIGHT = True
HAND_IN = "hand-in"
_ITEM = {"title": "", "titleKey": "title", "counts": True, "needed": True}


class Outcome(NamedTuple):
    """By where it was sat or marked: each question's mark, with `-` for one that is left out."""

    marks: dict[str, str]
    flags: str
    percent_in_lms: float | None
    # In a notebook, a page and SCORM: what each visit opens by saying of each card.
    told: list[list[list[str]]]


@cache
def _script():
    folders = {
        "carriers/static-deck": ("carrier", "sign-in"),
        "carriers/scorm": ("sitting", "work", "suspend-data"),
        "work": ("store",),
    }
    modules = [f"{folder}/{name}.js" for folder, names in folders.items() for name in names]
    return bundled(*modules) + Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


def _action(step):
    if isinstance(step, str):
        return {"type": step}
    return {"type": "answer", "number": step[0], "answer": step[1]}


def _exported(make, steps):
    quiz = make(save=False)
    deck = quiz._scorm_item(languages=())
    item, _ = deck.packed(_ITEM | {"cardsKey": deck.cards_key, "total": deck.total})
    actions = list(map(_action, steps))
    return {"page": {**quiz._page().data, "kit": {}}, "item": item.data, "actions": actions}


def _in_notebook(history, folder, told):
    for make, steps in history:
        quiz = make(name="Ana", save=f"{folder}/")
        told.append(screen(quiz)["deck"]["edits"])
        for step in steps:
            if isinstance(step, str):
                send(quiz, step)
            else:
                number, answer = step
                solution = list(quiz.questions[number - 1].solving_path)
                for each in solution if answer is RIGHT else [answer]:
                    send(quiz, "answer", answer=each, number=number)
    return screen(quiz)["deck"]["standings"]


def _marks(standings):
    signs = {"right": "1", "correct": "1", "unasked": "-", "note": ""}
    return "".join(signs.get(each, "0") for each in standings)


def _row(work, quiz):
    (row,) = dw.gradebook(work, quiz).rows
    marks = "".join("-" if row[n] is None else str(row[n]) for n in row if n[0] == "Q")
    assert (row["score"] or 0, row["out of"] or 0) == (
        marks.count("1"),
        len(marks.replace("-", "")),
    )
    return marks, row["flags"]


def outcomes(histories, folder):
    """Each history must end with the work handed in."""
    given = [[_exported(*visit) for visit in history] for history in histories]
    script = f"const histories = {json.dumps(given)};{_script()}"
    played = json.loads(subprocess.check_output(["node", "-"], input=script, encoding="utf-8"))
    for number, (history, (page, lms)) in enumerate(zip(histories, played, strict=True)):
        own, quiz = folder / str(number), history[-1][0](save=False)
        told = []
        marks = {"notebook": _marks(_in_notebook(history, own / "saved", told))}
        marks["gradebook"], flags = _row(own / "saved", quiz)
        for name, result in (("page", page), ("SCORM", lms)):
            marks[name] = _marks(result["standings"])
            (own / name).write_text(result["receipt"], encoding="utf-8")
            marks[f"file from {name}"], _ = _row(own / name, quiz)
        yield Outcome(marks, flags, lms["percent"], [told, page["told"], lms["told"]])
