"""No damage to a save file or a hand-in lets anything but a DominoError out, or loses the file."""

import json
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.screens import send

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
QUIZ = dw.Quiz.load(SAMPLES / "quiz-1.toml")
OPENERS = {
    "quiz": lambda file: dw.Quiz(QUIZ.deck, save=file),
    "lesson": lambda file: dw.Lesson("draw", save=file),
    "board": lambda file: dw.Board("draw", seed=7, save=file),
}
WORDS = ["", "answer", "retake", "solution", "quiz", "test", "draw", "draw/deal", "2-2", "\ud800"]
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(WORDS), inner),
    max_leaves=3,
)
edits = st.tuples(st.integers(0, 10**6), st.sampled_from(["set", "drop", "copy", "cut"]), values)


def places(value):
    """Every container in some JSON, with each of its keys."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def damaged(name, changes):
    document = json.loads((SAMPLES / name).read_bytes())
    for place, how, value in changes:
        every = list(places(document))
        container, key = every[place % len(every)]
        other, others_key = every[place // 7 % len(every)]
        if how == "drop":
            del container[key]
        elif how == "cut" and isinstance(container[key], str | list):
            container[key] = container[key][: place % (len(container[key]) + 1)]
        else:
            container[key] = json.loads(json.dumps(other[others_key])) if how == "copy" else value
    return json.dumps(document).encode()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "version"), [*product(OPENERS, [1, 2]), ("quiz", 3), ("lesson", 3)]
)
@settings(max_examples=100)
@given(changes=st.lists(edits, min_size=1, max_size=3))
def test_a_damaged_file_is_refused_or_played_on(tmp_path_factory, kind, version, changes):
    file = tmp_path_factory.getbasetemp() / "damaged.json"
    file.write_bytes(data := damaged(f"progress-{version}-{kind}.json", changes))
    for quiz in (QUIZ, None):
        book = dw.gradebook(file, quiz, ["Zoë"])
        assert book.unreadable or book.set_aside or any(row["file"] for row in book.rows)
        assert str(book).encode() and book._repr_html_().encode()
        book.to_csv(file.with_suffix(".csv"))
    try:
        widget = OPENERS[kind](file)
    except dw.DominoError:
        assert file.read_bytes() == data
        return
    for action in ("begin", "go", "hint", "start-again", "hand-in", "play-game", "new-game"):
        send(widget, action, to=1)


@pytest.mark.sweep
@pytest.mark.parametrize("version", [2, 3])
@settings(max_examples=100)
@given(changes=st.lists(edits, min_size=1, max_size=3))
def test_damaged_practice_is_refused_or_played_on(tmp_path_factory, version, changes):
    file = tmp_path_factory.getbasetemp() / "damaged.json"
    file.write_bytes(data := damaged(f"progress-{version}-practice.json", changes))
    book = dw.gradebook(file)
    assert book.unreadable or book.rows[0]["file"]
    assert str(book).encode() and book._repr_html_().encode()
    try:
        widget = dw.Practice(["draw/which-fit", "draw/new-end"], hand_in=True, save=file)
    except dw.DominoError:
        assert file.read_bytes() == data
        return
    for action in ("begin", "hint", "solution", "next", "progress", "hand-in"):
        send(widget, action)


@pytest.mark.parametrize("depth", [300, 900, 5000, 500_000])
@pytest.mark.parametrize("kind", OPENERS)
def test_very_deep_json_is_refused_or_ignored(tmp_path, kind, depth):
    text = (SAMPLES / f"progress-2-{kind}.json").read_text(encoding="utf-8")
    deep = f'"deep": {"[" * depth}{"]" * depth}, "id":'
    (file := tmp_path / "deep.json").write_text(text.replace('"id":', deep, 1), encoding="utf-8")
    book = dw.gradebook(file, QUIZ)
    assert len(book.rows) + len(book.unreadable) == 1
    try:
        widget = OPENERS[kind](file)
    except dw.SetupError as error:
        assert "damaged" in str(error)
    else:
        assert send(widget, "start-again")
