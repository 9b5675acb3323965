"""The releases' files, and values described by what is public about them and free of wording."""

import hashlib
import json
import re
import runpy
import shutil
from collections import Counter
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import pytest

import domino_widgets as dw

RELEASES = FIRST, SECOND = [Path(__file__).parent / name for name in ("7b6a66a", "7aab8c6")]
_LINE_OPTIONS = ["players", "target", "hand_size", "reserve", "lead", "teams"]
_OPTIONS = {
    "draw": _LINE_OPTIONS,
    "block": _LINE_OPTIONS,
    "fives": ["players", "target"],
    "spinners": ["players", "match_rounds", "opener_plays"],
    "pinochle": ["players", "target", "follow"],
}
_TABLE = {
    "draw": ["line", "spinner"],
    "block": ["line", "spinner"],
    "fives": ["line", "spinner", "count"],
    "spinners": ["opener", "waiting", "owed"],
    "pinochle": ["widow", "first", "is_melding"],
}


class Case(dict):
    """One of a release's results, and in `files` that release's folder."""

    def __init__(self, result, name, files):
        super().__init__(result)
        self.name, self.files = name, files

    def run(self, code=None, **names):
        return run(code or self["code"], self.files, **names)


def results(name, files=FIRST):
    file = files / "results" / f"{name}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def cases(*kinds, having="code"):
    """Every release's results of those kinds that have a certain key."""
    found = [
        Case(result, name, files)
        for files in RELEASES
        for kind in kinds
        for name, result in results(kind, files).items()
        if having in result
    ]
    assert found
    return found


def each(*kinds, having="code"):
    """Run a test once for each of those cases."""
    found = cases(*kinds, having=having)
    return pytest.mark.parametrize("case", found, ids=[f"{c.files.name}-{c.name}" for c in found])


@cache
def _teachers_code(files):
    file = files / "authored" / "cards.py"
    return SimpleNamespace(**runpy.run_path(file)) if file.exists() else None


def run(code, files=FIRST, **names):
    """The value of an expression as a user typed it. `files` is the release's folder."""
    return eval(code, {"dw": dw, "files": files, "own": _teachers_code(files), **names})


def copied(case, folder):
    """What to give as `save`: a copy of the case's file, or of its whole folder."""
    source = case.files / case["file"]
    if source.is_dir():
        return f"{shutil.copytree(source, folder / source.name)}/"
    return shutil.copy(source, folder)


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:12]


def notation(values):
    return " ".join(map(str, values))


def options_of(rules):
    return {name: getattr(rules, name) for name in _OPTIONS[rules.name]}


def round_state(played):
    seen = played.seen_by(None)
    return {
        "game": played.rules.name,
        "options": options_of(played.rules),
        "hands": [notation(hand) for hand in played.hands],
        "boneyard": notation(played.boneyard),
        "history": [f"{seat}: {move}" for seat, move in played.history],
        "table": [notation(seen.ends), *(str(getattr(seen, n)) for n in _TABLE[seen.rules.name])],
        "turn": played.turn,
        "legal": [str(move) for move in played.legal_moves()],
        "winner": played.winner,
        "points": list(played.points),
    }


def match_state(match):
    return {
        "game": match.rules.name,
        "options": options_of(match.rules),
        "moves": [len(each.history) for each in match.rounds],
        "scores": list(match.scores),
        "is_over": match.is_over,
        "winners": list(match.winners),
        "rounds": digest([round_state(each) for each in match.rounds]),
    }


def played_by(match, bot, moves=10_000):
    """The match after the bot has made that many moves for every seat, or at its end."""
    for _ in range(moves):
        if match.is_over:
            break
        if match.round.is_over:
            match = match.next_round()
        match = match.after(bot(match.round.seen_by(match.round.turn)))
    return match


def answers_to(card):
    """What to submit, one after another, to solve a card."""
    return list(card.solution) if isinstance(card, dw.Puzzle) else [card.solution]


def card_state(card):
    """Its topic, position and solution. A choice is known by its place."""
    if card.choices:
        solution = f"choice {card.choices.index(card.solution) + 1} of {len(card.choices)}"
    else:
        solution = ", ".join(map(str, answers_to(card)))
    position = digest(round_state(card.position)) if card.position else ""
    return " | ".join([card.topic, position, solution])


def cards_of(widget):
    return widget.steps if isinstance(widget, dw.Lesson) else widget.questions


def progress(widget):
    state = {"score": widget.score, "solved": list(widget.solved)}
    if isinstance(widget, dw.Quiz):
        state |= {"name": widget.name, "handed_in": widget.handed_in}
    return state | {"cards": digest([card_state(card) for card in cards_of(widget)])}


def practice_state(practice):
    return {
        "name": practice.name,
        "handed_in": practice.handed_in,
        "mastery": {topic: round(chance, 6) for topic, chance in practice.mastery.items()},
        "mastered": list(practice.mastered),
    }


def item_state(item):
    """An item of a course. A test's questions are pinned only by the work that was done on them."""
    match item:
        case dw.Board():
            return match_state(item.match)
        case dw.Replay():
            return f"replay of {len(item.moves)} moves"
        case dw.Practice():
            return list(item.mastery)
        case dw.Lesson():
            return [card.topic for card in item.steps]
        case dw.Quiz():
            return [card.topic for card in item.questions]
    return type(item).__name__


def _questions_in(row):
    """A note takes up a number, and has no column."""
    return [key for key in row if re.fullmatch(r"Q\d+", key)][: row["out of"] or 0]


def marks(book):
    """Each pupil's marks and whether they are flagged at all, and each topic's totals."""
    pupils, right, asked = {}, Counter(), Counter()
    for row in book.rows if book.rows != book.practice else ():
        assert row["name"] not in pupils
        pupils[row["name"]] = {
            **{key: row[key] for key in ("score", "out of", "percent", "handed in")},
            "marks": "".join(str(row[key]) for key in _questions_in(row)),
            "flagged": bool(row["flags"]),
        }
    for rule in book.rules:
        right[rule["topic"]] += rule["right"]
        asked[rule["topic"]] += rule["asked"]
    topics = {topic: f"{right[topic]} of {asked[topic]}" for topic in sorted(asked)}
    practice = {
        row["name"]: {key: row[key] for key in ("score", "out of", "answered", "all learnt on")}
        | {"flagged": bool(row["flags"])}
        for row in book.practice
    }
    found = {"pupils": pupils, "topics": topics, "unreadable": len(book.unreadable)}
    return found | ({"practice": practice} if practice else {})


def marks_handed_in_now(work, quiz):
    """The marks of the one pupil whose work this is, less the time."""
    (pupil,) = marks(dw.gradebook(work, quiz=quiz))["pupils"].values()
    assert pupil.pop("handed in")
    return pupil
