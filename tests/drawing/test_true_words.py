"""A table and the words about it agree."""

import re

import pytest
from support.screens import screen

import domino_widgets as dw

BENT = dw.position("draw", line="3-4 4-6 6-0 0-2 2-4 4-5", hands=["1-5 2-2", "6-6"])


def captions(widget):
    return [target["caption"] for target in screen(widget)["scene"]["table"]["targets"].values()]


def played_out(game, **options):
    match = dw.Match(game, seed=3, **options)
    while not match.round.is_over:
        match = match.after(match.round.legal_moves()[0])
    return match


def test_ends_are_labelled_left_and_right_only_while_that_is_true():
    straight = dw.position("draw", line="3-4 4-5", hands=["1-5 2-2", "6-6"])
    assert captions(dw.Board(straight)) == ["left", "right"]
    assert captions(dw.Board(BENT)) == ["", ""]


def test_an_authors_card_keeps_the_labels_that_its_words_may_use():
    question = dw.Question("What does the right end show?", 5, position=BENT)
    puzzle = dw.Puzzle(BENT, "Play on the right.", accept="1-5")
    assert captions(dw.Quiz([question])) == captions(dw.Quiz([puzzle])) == ["left", "right"]


@pytest.mark.parametrize("game", ["draw", "block", "fives"])
def test_the_log_names_the_number_that_each_tile_covered(game):
    match = played_out(game)
    scene = screen(dw.Board(match))["scene"]
    played, placed = dw.Match(game, seed=3).round, 0
    for (_, move), line in zip(match.round.history, scene["log"], strict=True):
        if move.end:
            number = played.ends[["left", "right", "up", "down"].index(move.end)]
            assert re.search(rf"played {move.tile} on the {number}( of \d-\d)?\.", line)
            placed += 1
        played = played.after(move)
    assert placed > 5
    table = scene["table"]
    spoken = [table["summary"], *(target["name"] for target in table["targets"].values())]
    assert not re.search("left|right|upper|lower", " ".join(spoken + scene["log"]))


def test_two_ends_with_one_number_are_told_apart_by_their_tiles():
    played = dw.position("fives", line="3-4 4-1 1-3 3-3", hands=["3-5 2-2", "6-6"])
    for end, tip in (("left", "3-4"), ("right", "3-3")):
        puzzle = dw.Puzzle(played, "Play.", accept=f"3-5 {end}")
        assert puzzle.stage(()).hints[-1].text == f"Play `3-5` on the 3 of `{tip}`."


def test_a_tile_on_the_wrong_end_is_not_called_legal():
    lesson = dw.Lesson("draw", step=8)
    assert "legal" not in lesson.submit("2-5 right").feedback
    assert "legal" in lesson.submit("2-5 left").feedback


def test_counting_ahead_ends_with_one_count():
    lesson = dw.Lesson("fives", step=5)
    assert "tally" not in screen(lesson)["scene"]["table"]
    assert "= **9**" in lesson.submit(9).feedback
    assert screen(lesson)["scene"]["table"]["tally"]["text"].endswith("= 9")


@pytest.mark.parametrize(
    "topic",
    [
        "draw/new-end",
        "fives/spinner",
        "spinners/new-end",
        "spinners/tiles-owed",
        "pinochle/trick-winner",
    ],
)
def test_a_supposed_move_is_made_once_the_question_is_answered(topic):
    (card,) = dw.Quiz(topic, count=1, seed=1).questions
    before, after = (
        card.stage(path).scenes[-1]["home"]["shown"] for path in ((), card.solving_path)
    )
    (gone,) = {each["id"] for each in before} - {each["id"] for each in after}
    assert f"`{gone}`" in card.prompt


@pytest.mark.parametrize("hand", ["1-5 2-2", "1-1 2-2"])
@pytest.mark.parametrize("boneyard", [{}, {"boneyard": ""}])
def test_block_never_speaks_of_a_boneyard_to_draw_from(hand, boneyard):
    played = dw.position("block", line="3-4 4-5", hands=[hand, "6-6"], **boneyard)
    with pytest.raises(dw.IllegalMove, match=r"^Nobody draws in Block\."):
        played.after("draw")
    piles = screen(dw.Board(played))["scene"]["piles"]
    assert [pile["label"] for pile in piles] == ([] if boneyard else ["Not drawn"])


def test_the_widow_can_be_picked_for_a_meld_but_not_as_one_of_your_tiles():
    widows = [screen(dw.Lesson("pinochle", step=n))["scene"]["table"]["groups"][0] for n in (1, 4)]
    assert [(each["id"], each["pickable"]) for each in widows] == [
        ("widow", False),
        ("widow", True),
    ]


def test_the_ninth_trick_is_shown_as_it_was_played_and_no_tile_twice():
    match = played_out("pinochle")
    groups = screen(dw.Board(match))["scene"]["table"]["groups"]
    (ninth,) = (group for group in groups if group["title"].endswith("took trick 9"))
    assert [each["id"] for each in ninth["pieces"]] == [*map(str, match.round.tricks[-1].tiles)]
    assert {each["caption"] for each in ninth["pieces"]} == {"You", "Bot 1", "Bot 2"}
    tiles = [each["id"] for group in groups for each in group["pieces"]]
    assert len(tiles) == len(set(tiles)) == 28


@pytest.mark.parametrize("game", ["block", "fives"])
def test_a_team_has_one_column_and_one_score(game):
    match = played_out(game, teams=True)
    shown = screen(dw.Board(match))
    heading, *rows, totals = shown["sheet"]["rows"]
    ours, theirs = match.scores[:2]
    assert ours != theirs
    assert heading == ["Round", "Team A", "Team B"]
    assert totals == ["Total", str(ours), str(theirs)]
    assert [sum(int(row[n]) for row in rows) for n in (1, 2)] == [ours, theirs]
    seats = [shown["scene"]["home"], *shown["scene"]["others"]]
    assert [seat["score"] for seat in seats] == [str(ours), str(theirs), "", ""]
