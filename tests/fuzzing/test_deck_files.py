"""A damaged lesson or quiz file is refused with a SetupError, or gives cards that work."""

import copy
import inspect
import json
import time
import tomllib
from importlib.resources import files
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import GAMES

import domino_widgets as dw
from domino_widgets.authoring.deck_file import load_deck
from domino_widgets.play.dealing import keywords_of
from domino_widgets.publish.card_table import card_table
from domino_widgets.registry import games

SAMPLES = Path(__file__).parent.parent / "samples"
TEXTS = [(SAMPLES / name).read_text("utf-8") for name in ("lesson-1.toml", "quiz-1.toml")]
TEXTS += [
    (files("domino_widgets.games") / game / "lesson.toml").read_text("utf-8") for game in GAMES
]
# One step to a file, so that a change is reached and reading is quick.
DOCUMENTS = [
    document | {noun: [step]}
    for document in map(tomllib.loads, TEXTS)
    for noun in ("step", "question")
    for step in document.get(noun, ())
]
KEYS = {*inspect.signature(dw.Puzzle).parameters, *inspect.signature(dw.Question).parameters}
KEYS |= {name for game in games() for name in keywords_of(game)}
KEYS |= {"format", "game", "seed", "mode", "hand_in", "variants", "recap"}
KEYS |= {name for game in games() for name in keywords_of(game)}
KEYS |= {"topic", "count", "lead_in", "record", "moves", "line", "layout", "turn", "up", "trick"}
KEYS |= {name for game in games() for name in keywords_of(game)}
KEYS |= {"widow", "spinner", "step", "question", "self", "5-5", "draw", "2", "Yes", ""}
VAST = "0x" + "f" * 5000
ODD = [VAST, "0x" + "f" * 900, "inf", "nan", "1.5", "1979-05-27", "07:32:00", "true", "false"]
ODD += ["[]", "{}", "[[]]", "[{}]", '[["2-5"], [1]]', '{ a = "A", b = "B" }', '["2-5", "6-6"]']
ODD += [*map(str, (-1, 0, 1, 2, 3, 8, 101))]
WORDS = ["", " ", "6-6", "5-5 left", "pass", "none", "test", "{{sum}}", "{{pips 9-9}}", "\0"]
ODD += map(json.dumps, [*WORDS, *GAMES, *dw.topics()[::5], dw.Match("draw", seed=1).record])


class Raw(str):
    """A value that is already written as TOML."""


def written(value):
    if isinstance(value, dict):
        return "{" + ", ".join(pairs(value)) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(written, value)) + "]"
    return value if isinstance(value, Raw) else json.dumps(value, ensure_ascii=False)


def pairs(table):
    return [f"{written(key)} = {written(value)}" for key, value in table.items()]


def places(value):
    """Every list or table inside a value, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


BORROWED = [(key, holder[key]) for each in DOCUMENTS for holder, key in places(each)]


@st.composite
def damaged(draw):
    document = copy.deepcopy(draw(st.sampled_from(DOCUMENTS)))
    for _ in range(draw(st.integers(1, 2))):
        holder, key = draw(st.sampled_from(list(places(document))[::-1]))
        change = draw(st.sampled_from(["replace", "add", "borrow", "drop", "wrap"]))
        if change == "drop":
            del holder[key]
        elif change == "wrap":
            holder[key] = [holder[key]]
        elif change == "borrow":
            name, value = copy.deepcopy(draw(st.sampled_from(BORROWED)))
            holder[str(name) if isinstance(holder, dict) else key] = value
        else:
            if change == "add" and isinstance(holder, dict):
                key = draw(st.sampled_from(sorted(KEYS)))
            holder[key] = Raw(draw(st.sampled_from(ODD)))
    return "\n".join(pairs(document))


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    return tmp_path_factory.mktemp("decks") / "deck.toml"


def read_or_refused(file, text, kind):
    file.write_text(text, encoding="utf-8")
    try:
        deck = load_deck(file, kind, {})
    except dw.SetupError:
        return
    for card in deck.cards_for("Ana"):
        assert card.check(card.solution).correct
        card_table(card)


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["lesson", "quiz"])
@given(text=damaged())
def test_changed_keys_and_values(file, kind, text):
    read_or_refused(file, text, kind)


@given(st.sampled_from(TEXTS[:2]), st.data(), st.text("\"'[]{}=.,#\\\n a1\u2028", max_size=4))
def test_changed_text(file, text, data, stray):
    at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 3))
    read_or_refused(file, text[:at] + stray + text[at + cut :], "quiz")


OVERSIZED = {
    "solution": (f"solution = {VAST}", "'solution' has too many digits"),
    "choice": (f"solution = 1\nchoices = [1, {VAST}]", "'choices' has too many digits"),
    "turn": (f"position.turn = {VAST}", "'turn' has too many digits"),
    "decimal": ("solution = " + "9" * 50_000, "too many digits"),
    "infinite": ("solution = inf", "not one whole number"),
    "date": ("solution = 1979-05-27", "not one whole number"),
    "lists": ("solution = " + "[" * 400_000 + "]" * 400_000, "nested too deeply"),
    "fewer lists": ("solution = " + "[" * 200 + "]" * 200, "nested too deeply"),
    "tables": ("solution = " + "{a=" * 200_000 + "1" + "}" * 200_000, "nested too deeply"),
    "dotted key": ("solution" + ".a" * 400_000 + " = 1", "nested too deeply"),
    "quoted key": ("solution" + " . '=,'.\"#\"" * 80_000 + " = 1", "nested too deeply"),
    "heading": ("[question" + ".a" * 400_000 + "]", "nested too deeply"),
    "open quotes": ('solution = "' + '\\"' * 400_000, "not valid TOML"),
    "spaces": ("solution = 1." + " " * 900_000 + "!", "not valid TOML"),
    "cards": ("solution = 1\n" + '[[question]]\ntopic = "spinners"\ncount = 100\n' * 9, "not 901"),
}


@pytest.mark.parametrize("case", OVERSIZED)
def test_what_is_oversized_is_refused_at_once(file, case):
    text, message = OVERSIZED[case]
    file.write_text(f'format = 1\n[[question]]\nprompt = "?"\n{text}', encoding="utf-8")
    began = time.process_time()
    with pytest.raises(dw.SetupError, match=message):
        load_deck(file, "quiz", {})
    assert time.process_time() - began < 1


@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_dots_in_a_text_or_comment_are_no_key(file, quote):
    dots = "a." * 40
    file.write_text(f"format = 1 # {dots}'\n[[step]]\nsolution = 1\nprompt = {quote}{dots}{quote}")
    assert load_deck(file, "quiz", {}).cards_for()[0].prompt == dots
