"""Whatever is typed as a tile, a move or an answer is read, or refused with a DominoError."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import GAMES

import domino_widgets as dw

PIECES = [*"0123456789sS-|:/,;.[]() \n=`'+٩٫९²İ\u200f\ud800", "9-9", "6-6", "2-5", "5/5", "S-S"]
PIECES += [" left", " up", " on ", " the ", "meld ", "draw", "pass", "done", "none", " points"]
TEXT = st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=9).map("".join)
VAST = st.sampled_from([1, -1]).map(lambda sign: sign * 16**5000)
VALUES = st.recursive(
    TEXT | st.integers(-2, 10) | VAST | st.floats() | st.none() | st.booleans() | st.binary(),
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner) | st.dictionaries(TEXT, inner),
    max_leaves=4,
)
ROUND = dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5", "6-6"])
CARDS = [
    dw.Question("?", 9),
    dw.Question("?", "a", choices={"a": "2-5", "b": "9", "c": "No"}),
    dw.Question("?", "2-5", position=ROUND, pick=True),
    dw.Puzzle(ROUND, "?", "5-5"),
    *(dw.question(each, seed=1) for each in ("spinners/draw-or-pass", "pinochle/find-a-meld")),
    dw.question("fives/best-score", seed=1),
]


@given(TEXT | VALUES)
def test_tiles_and_moves(typed):
    for kind in (dw.Tile, dw.Move):
        try:
            read = kind.parse(typed)
        except dw.NotationError:
            continue
        assert kind.parse(str(read)) == read


@given(TEXT | VALUES)
def test_answers(typed):
    for card in CARDS:
        card.check(typed)
        reply = card.reply((), typed)
        # What is saved must be marked the same when it is read again.
        assert not reply.verdict.counted or card.reply((), reply.answer) == reply


@given(
    st.sampled_from(["solution", "choices", "feedback", "highlight", "seat", "id", "hints"]),
    st.sampled_from([{}, {"choices": [1, 9]}, {"pick": True, "solution": "5-5"}]),
    VALUES,
)
def test_a_questions_keywords(name, form, value):
    with suppress(dw.DominoError):
        dw.Question("?", **{"solution": 9, "position": ROUND, **form, name: value})


@pytest.mark.parametrize("game", GAMES)
@given(data=st.data(), value=TEXT | VALUES)
def test_positions(game, data, value):
    dealt = dw.deal(game, seed=1)
    rules = dealt.rules
    names = ["hands", "boneyard", *rules.deal_keywords, *rules.position_keywords, *rules.options]
    with suppress(dw.DominoError):
        dw.position(game, **{"hands": dealt.hands, data.draw(st.sampled_from(names)): value})
