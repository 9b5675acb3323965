"""A damaged record is refused with a DominoError, or read as a match that can be played on."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import GAMES

import domino_widgets as dw


def played(start, moves):
    match = dw.Match(start, seed=1)
    for _ in range(moves):
        if not match.is_over:
            over = match.round.is_over
            match = match.next_round() if over else match.after(match.round.legal_moves()[-1])
    return match.record


STARTS = [
    dw.deal("draw", seed=1, teams=True, lead="any", hand_size=2, reserve=3),
    dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5", "6-6"]),
    dw.position("fives", line="5-4 4-4 4-2", up="4-1", hands=["5-5 2-5", "6-6"]),
    dw.position("spinners", layout="9-9 4-9", hands=["9-S 2-9", "6-6"]),
    dw.position("pinochle", hands=["1-2", "3-4 1-1", "5-6 2-2"], trick="0-0", widow="6-6"),
    *GAMES,
]
RECORDS = [played(start, moves) for start in STARTS for moves in (0, 3, 60)]
LINES = sorted({line for record in RECORDS for line in record.split("\n")})
NAMES = sorted({line.partition(":")[0] for line in LINES} | {"down", "self", "options", "rng"})
WORDS = [*'0129-|,:#"[( \n\\\x00٣', "", "S-S", "6-6", "0-0", "true", "draw", "pass", "done"]
WORDS += ["left", "up", "on", "meld", "9" * 9, "9" * 5000, '"\\ud800"', *GAMES]
WORD = st.sampled_from(WORDS) | st.text(max_size=3)


@st.composite
def damaged(draw):
    lines = draw(st.sampled_from(RECORDS)).split("\n")
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(lines) - 1))
        words = lines[at].split(" ")
        place = draw(st.integers(0, len(words)))
        match draw(st.sampled_from(["drop", "borrow", "field", "word", "cut"])):
            case "drop":
                lines[at] = ""
            case "borrow":
                lines.insert(at, draw(st.sampled_from(LINES)))
            case "field":
                lines.insert(at, f"{draw(st.sampled_from(NAMES))}: {draw(WORD)}")
            case "word":
                lines[at] = " ".join([*words[:place], draw(WORD), *words[place + 1 :]])
            case "cut":
                lines[at] = " ".join(words[:place]).rstrip(",")
    return "\n".join(lines)


def read_or_refused(record):
    try:
        match = dw.Match.from_record(record)
    except dw.DominoError:
        return
    assert dw.Match.from_record(match.record) == match
    match._repr_svg_()
    if not match.is_over:
        match.next_round() if match.round.is_over else match.after(match.round.legal_moves()[0])


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16"])
@given(record=damaged())
def test_a_damaged_record(encoding, record):
    read_or_refused(record.encode(encoding) if encoding else record)


@given(st.binary(), st.sampled_from(RECORDS), st.integers(0, 400))
def test_stray_bytes_in_a_record(stray, record, at):
    read_or_refused(record[:at].encode() + stray + record[at:].encode())


def test_every_round_of_a_record_has_the_same_rules():
    first = played(dw.deal("block", seed=1, hand_size=1), 1).replace("players: 2\n", "")
    second = "round 2\nhands: 1-1 | 2-2{}\nboneyard:\nmoves:\n"
    assert len(dw.Match.from_record(first + second.format("")).rounds) == 2
    for change in (" | 3-3", "\nlead: any"):
        with pytest.raises(dw.NotationError, match=r"Round 2 .* differ from those of round 1"):
            dw.Match.from_record(first + second.format(change))


@pytest.mark.parametrize("line", ["seed:", "hands:", "boneyard:", "moves:"])
@pytest.mark.parametrize("filler", " ,(")
def test_a_very_long_line_is_refused_at_once(line, filler):
    record = played("draw", 3).replace(line, f"{line} x{filler * 900_000}x")
    began = time.process_time()
    with pytest.raises(dw.DominoError):
        dw.Match.from_record(record)
    assert time.process_time() - began < 1
