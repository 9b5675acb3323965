from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.games import blocked_round, random_match

import domino_widgets as dw

SAMPLES = Path(__file__).parent.parent / "samples"
RECORD = (SAMPLES / "record-1-draw.txt").read_text(encoding="utf-8")


def test_scores_carry_over_until_the_target():
    match = dw.Match(blocked_round())
    assert (match.scores, match.is_over, match.winners) == ((94, 0, 0, 0), False, ())
    assert match.next_round().scores == (94, 0, 0, 0)
    assert match.next_round() == dw.Match(blocked_round()).next_round()
    assert dw.Match(blocked_round(), target=94).winners == (0,)


def test_a_match_refuses_what_comes_at_the_wrong_time():
    with pytest.raises(dw.IllegalMove, match="only when this one is over"):
        dw.Match("draw").next_round()
    won = dw.Match(blocked_round(), target=50)
    for act in (won.next_round, lambda: won.after("pass")):
        with pytest.raises(dw.IllegalMove, match="match is over"):
            act()
    with pytest.raises(dw.SetupError, match="dealt for 4 players"):
        dw.Match(blocked_round(), players=2)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_records_round_trip(players):
    for seed in [*range(15), -4, "7", 'a "seed":\n\u2028é']:
        match = random_match("draw", players, seed)
        assert max(match.scores) == match.scores[match.winners[0]] >= 100
        assert dw.Match.from_record(match.record) == match


def test_a_record_keeps_a_starting_position_and_an_unseeded_future():
    start = dw.position(
        "draw", line="5-4 4-4", hands=["6-6", "3-4"], boneyard="", turn=1, target=30
    )
    for match in (dw.Match(start).after("3-4"), dw.Match("draw")):
        assert dw.Match.from_record(match.record) == match


def test_a_format_1_record_opens_whole():
    match = dw.Match.from_record(RECORD)
    assert (match.scores, len(match.rounds), match.rules.target) == ((94, 0, 0, 0), 2, 120)
    assert match.record == RECORD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_reads_alike_however_it_was_saved(encoding):
    assert dw.Match.from_record(RECORD.replace("\n", " \r\n").encode(encoding)).record == RECORD


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("record 1", "record 2", "format 2.*Upgrade"),
        ("domino-widgets record 1", "hello", "first line should be"),
        ("game: draw", "game: chess", "no game 'chess'"),
        ("seed: 7\n", "", "'seed:' is missing"),
        ("seed: 7", "seed: seven", "seed should be"),
        ("target: 120", "target: 120\ntarget: 5", "Line 5 gives 'target' a second time"),
        ("round 2", "round 3", "Line 12 should be"),
        ("0-4 left", "0-4 right", "Round 1 of the record, move 4: Touching halves"),
        (", pass, pass\n", "\n", "Round 2 of the record: The next round is dealt only"),
    ],
)
def test_a_damaged_record_says_where(old, new, cause):
    assert old in RECORD
    with pytest.raises(dw.DominoError, match=cause):
        dw.Match.from_record(RECORD.replace(old, new, 1))


@pytest.mark.slow
@given(st.sampled_from(sorted(SAMPLES.glob("record-*"))), st.data())
def test_any_damage_to_a_record_is_read_or_refused(path, data):
    record = path.read_text(encoding="utf-8")
    start = data.draw(st.integers(0, len(record)))
    patch = data.draw(
        st.text(max_size=6) | st.sampled_from(["\nturn: 9\n", "\nself: 1\n", "|", ","])
    )
    try:
        match = dw.Match.from_record(record[:start] + patch + record[start + len(patch) // 2 :])
    except dw.DominoError:
        return
    assert dw.Match.from_record(match.record) == match


@pytest.mark.parametrize(
    ("game", "scores"), [("spinners", (18, 111, 44)), ("pinochle", (44, 9, 1))]
)
def test_format_1_records_of_the_other_games_open_whole(game, scores):
    record = (SAMPLES / f"record-1-{game}.txt").read_text(encoding="utf-8")
    match = dw.Match.from_record(record)
    assert (match.scores, match.record) == (scores, record)
