"""The release's files, and values described by what is public about them and free of wording."""

import hashlib
import inspect
import json
from collections import Counter
from pathlib import Path

import domino_widgets as dw

RELEASE = Path(__file__).parent / "7b6a66a"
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


def results(name):
    return json.loads((RELEASE / "results" / f"{name}.json").read_text(encoding="utf-8"))


def run(code, **names):
    """The value of an expression as a user typed it. `files` is the release's folder."""
    return eval(code, {"dw": dw, "files": RELEASE, **names})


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


def marks(book):
    """Each pupil's marks and whether they are flagged at all, and each topic's totals."""
    pupils, right, asked = {}, Counter(), Counter()
    for row in book.rows:
        assert row["name"] not in pupils
        pupils[row["name"]] = {
            **{key: row[key] for key in ("score", "out of", "percent", "handed in")},
            "marks": "".join(str(row[f"Q{n + 1}"]) for n in range(row["out of"] or 0)),
            "flagged": bool(row["flags"]),
        }
    for rule in book.rules:
        right[rule["topic"]] += rule["right"]
        asked[rule["topic"]] += rule["asked"]
    topics = {topic: f"{right[topic]} of {asked[topic]}" for topic in sorted(asked)}
    return {"pupils": pupils, "topics": topics, "unreadable": len(book.unreadable)}


def parameters(function):
    """Those that may be given by position, in order, and every default as JSON."""
    found = inspect.signature(function).parameters.values()
    named = [each for each in found if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)]
    return {
        "positional": [each.name for each in named if each.kind != each.KEYWORD_ONLY],
        "by_name": [each.name for each in named if each.kind != each.POSITIONAL_ONLY],
        "required": [each.name for each in named if each.default is each.empty],
        "defaults": {
            each.name: json.dumps(each.default, default=repr)
            for each in named
            if each.default is not each.empty
        },
        "takes_options": any(each.kind == each.VAR_KEYWORD for each in found),
    }
