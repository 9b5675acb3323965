import json
import re

import pytest
from support.claims import moves_named
from support.games import GAMES, after, random_positions
from support.screens import screen, send, tiles_named
from support.suites import represented_by

import domino_widgets as dw
from domino_widgets.bots.search import advisor_for
from domino_widgets.controllers.coach import (
    _either,
    mistake_in,
    moments_in,
    positions_of,
    why_better,
)
from domino_widgets.controllers.lead_chart import expected_leads, lead_chart
from domino_widgets.controllers.portable import Hosted, describe
from domino_widgets.drawing.view import view_of


def hint_on(played, **keywords):
    board = dw.Board(played, open_hands=True, **keywords)
    return [send(board, "hint")["notice"]["text"] for _ in range(2)][-1]


def test_a_hint_names_the_player_and_what_they_gave_away():
    played = after(
        dw.position("block", line="2-6 6-5", hands=["2-5 4-5", "0-3 1-4 3-6"], turn=1, seed=1),
        "pass",
    )
    assert hint_on(played, seats=["Ana", "Luis"]).startswith(
        "Play 2-5 on the 2, not 4-5. Luis passed when the ends were 2 and 5. "
        "So nothing in that hand fits after this."
    )


def test_a_hint_says_when_the_choice_hardly_matters():
    last = dw.position("draw", line="5-1 1-4", hands=["4-5", "6-6"], seed=1)
    assert hint_on(last) == (
        "Play 4-5 on the 5, or on the 4. "
        "The coach finds them about equal, so it hardly matters which."
    )


def test_a_second_tile_in_a_hint_cannot_be_read_as_a_place():
    seen = dw.position("draw", line="6-5 5-1", hands=["3-6 0-6", "2-2"], seed=1).seen_by(0)
    said = _either(advisor_for(seen), *seen.legal_moves(), ["You", "Bot"])
    assert re.fullmatch("Play [03]-6 on the 6, or else play [03]-6.", said)


def test_the_hint_and_the_review_give_one_account_of_a_position():
    hands = ["0-0 2-4 2-6 4-6 6-6", "1-1 1-3 3-5 5-5"]
    played = dw.position("draw", line="2-1 1-0", hands=hands, seed=1)
    seen, hint = played.seen_by(0), hint_on(played)
    move, other = moves_named(played, hint)
    assert hint.startswith(why_better(seen, move, other, ["You", "Bot"]))
    assert not mistake_in(seen, move)


def test_a_hint_gives_the_tile_then_the_place_and_why():
    board = dw.Board(dw.position("draw", line="5-4", hands=["1-5 0-0", "6-6"]))
    assert send(board, "hint")["notice"]["text"] == "Look at your 1-5. Press Hint again for more."
    assert send(board, "hint")["notice"]["text"].startswith("Play 1-5 on the 5. It is the only")


def test_a_hint_speaks_of_no_trials_and_no_count_of_deals():
    hints = [hint_on(dw.deal("block", seed=seed, lead="any")) for seed in range(6)]
    assert any("The coach tried both" in hint or "On average" in hint for hint in hints)
    assert not [hint for hint in hints if re.search("trials|deals", hint)]


def test_the_charts_labels_are_a_scale_and_its_title_has_the_unit():
    chart = lead_chart({0: 1, 4: -22}, [], 0, "You", "points")
    assert chart["title"] == "Your likely lead, in points"
    assert (chart["top"], chart["bottom"]) == ("+25 (ahead)", "−25 (behind)")


def blundered():
    hands = ["0-0 0-1 0-2 0-3 4-6", "1-1 2-2 3-3 1-2 1-3", "4-4 5-5 6-6 4-5 5-6"]
    played = dw.position("pinochle", hands=hands, widow="0-4")
    played = after(played, "done, done, done")
    while not played.is_over:
        played = played.after(dw.bot("expert", seed="coach")(played.seen_by(played.turn)))
    return played


def labels(shown):
    return [each["label"] for each in shown["scene"]["buttons"]]


def test_the_review_sets_the_move_that_mattered_as_a_puzzle_and_plays_on_from_it():
    board = dw.Board(blundered())
    finished, shown = board.match, send(board, "review")
    prompt = shown["scene"]["prompt"]
    assert prompt.endswith("That cost about 5 chips on average. Can you find a better move?")
    assert shown["scene"]["live"] and "Meld" in labels(shown)
    assert "Move 2 of" in send(board, "later")["scene"]["prompt"]
    assert "no move to try here" in send(board, "move", move="done")["notice"]["text"]
    assert send(board, "key-move")["scene"]["prompt"] == prompt
    assert "2 chips" in send(board, "preview", move="meld 0-2 0-3 0-4")["notice"]["text"]
    for move, said in (
        ("done", "the same as your move"),
        ("meld 0-2 0-3 0-4", "There is a better move"),
        ("meld 0-0 0-1 4-6", "No number is on all of"),
    ):
        assert said in send(board, "move", move=move)["notice"]["text"]
    shown = send(board, "move", move="meld 0-1 0-2 0-3")
    assert shown["notice"]["tone"] == "right" and "It pays 5 chips" in shown["notice"]["text"]
    assert not shown["scene"]["live"]
    assert board.match == finished
    assert send(board, "play-on")["scene"]["live"]
    assert [str(move) for _, move in board.match.round.history] == ["meld 0-1 0-2 0-3"]


def carelessly_played(game):
    """A board at the end of a round in which seat 0 made a mistake, and its mistakes."""
    for seed in range(20):
        played = dw.deal(game, seed=seed, players=4 if game == "spinners" else None)
        while not played.is_over:
            bot = dw.bot("sensible" if played.turn else "random", seed=1)
            played = played.after(bot(played.seen_by(played.turn)))
        if moments := moments_in(positions_of(played), [0]):
            return dw.Board(played), dict(sorted(moments.items()))
    raise AssertionError("Random play made no mistake.")


@pytest.mark.parametrize("game", represented_by("draw", GAMES))
def test_the_better_move_stays_in_python_until_it_is_asked_for(game, monkeypatch):
    """The screens of a puzzle are the same whichever move the coach has in mind."""
    board, moments = carelessly_played(game)
    index, moment = next(iter(moments.items()))
    screens = []
    for better in (moment.played, moment.better):
        found = {index: moment._replace(better=better)}
        monkeypatch.setattr("domino_widgets.controllers.review.moments_in", lambda *_, f=found: f)
        steps = [send(board, kind) for kind in ("review", "later", "key-move")]
        steps.append(send(board, "move", move=str(moment.played)))
        screens.append([step | {"revision": 0, "serial": 0} for step in steps])
    assert screens[0] == screens[1]
    position = positions_of(board.match.round)[index]
    hidden = {str(t) for hand in position.hands[1:] for t in hand}
    hidden -= {str(t) for shown in moment.seen.face_up for t in shown}
    assert not tiles_named(screens[1][0]["scene"]) & hidden
    shown = send(board, "show-me")
    tiles = [str(tile) for tile in moment.better.tiles or [moment.better.tile]]
    assert shown["spotlight"]["pieces"] == tiles
    assert tiles[0] in shown["scene"]["prompt"]
    assert len(re.findall(r"\w\S*", shown["scene"]["prompt"])) <= 44


@pytest.mark.parametrize("game", represented_by("block", GAMES))
def test_a_mistake_is_a_card_that_marks_as_the_review_does(game):
    board, moments = carelessly_played(game)
    cards = board.puzzles()
    assert [card.position.seen_by(0) for card in cards] == [m.seen for m in moments.values()]
    card, moment = cards[0], next(iter(moments.values()))
    assert card.check(moment.better).correct and not card.check(moment.played).correct
    assert moment.cost in card.check(moment.played).feedback
    for move in moment.seen.legal_moves()[:3]:
        send(board, "review")
        tone = send(board, "move", move=str(move))["notice"]["tone"]
        assert (tone == "right") == card.check(move).correct
    quiz = dw.Quiz(cards)
    assert quiz.submit(quiz.questions[0].solution).correct


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "seed"), [("block", 8), ("draw", 5), ("pinochle", 4)])
def test_a_mistakes_card_keeps_to_one_move_and_says_what_the_log_would(game, seed):
    board = dw.Board(game, seed=seed)
    while not board.match.round.is_over:
        board.play(board.match.round.legal_moves()[0])
    assert board.puzzles()
    for card in board.puzzles():
        (move,) = map(dw.Move.parse, card.solution)
        for text in (card.explanation, card.stage(()).hints[-1].text, card.check(move).feedback):
            assert re.findall(r"\d-\d", text)[0] == str(move.tile or move.tiles[0])
        told = re.findall(r"Bot ?(\d?) has no tile with ([^.]+)", card.prompt)
        assert told or not re.search("drew when|passed when|did not follow", card.explanation)
        for seat, numbers in told:
            held = "".join(map(str, card.position.hands[int(seat or 1)]))
            assert not set(re.findall(r"\d", numbers)) & set(held)


def test_puzzles_need_a_finished_round():
    with pytest.raises(dw.SetupError, match="this match has none yet"):
        dw.Board("draw", seed=1).puzzles()
    board = dw.Board(blundered())
    board.next_round()
    assert board.puzzles()[0].position == board.puzzles(1)[0].position == blundered().rewound(0)
    with pytest.raises(dw.SetupError, match="round must be 1, not 2"):
        board.puzzles(2)


@pytest.mark.parametrize("game", represented_by("pinochle", GAMES))
def test_the_chart_follows_the_analysis_and_ends_at_the_result(game):
    board, moments = carelessly_played(game)
    positions = positions_of(board.match.round)
    ended, leads = positions[-1], expected_leads(positions, 0, {})
    own, *others = ended.points
    sign = -1 if game in ("spinners", "train") else 1
    assert leads.pop(len(ended.history)) == pytest.approx(sign * (own - sum(others) / len(others)))
    for made in list(leads)[1:][-3:]:
        rows = dw.analyse(positions[made - 1].seen_by(0), seed=1, deals=80).rows
        (row,) = (row for row in rows if row["move"] == str(ended.history[made - 1].move))
        assert leads[made] == pytest.approx(
            row["lead"], abs=2 + 3 * (row["lead_high"] - row["lead"])
        )
    dipped = expected_leads(positions, 0, moments)
    for index, moment in moments.items():
        following = min(made for made in dipped if made > index)
        assert dipped[index] - dipped[following] == pytest.approx(moment.loss)
    chart = send(board, "review")["chart"]
    assert all(0 <= number <= 100 for point in chart["line"] for number in point)
    assert [chart["line"][0][0], chart["line"][-1][0]] == [0, 100]
    assert len(chart["mistakes"]) == len(moments) and chart["now"] == chart["mistakes"][0][0]
    assert send(board, "later")["chart"]["now"] > chart["now"]


def test_a_pages_controller_reviews_as_a_notebooks_does():
    board = dw.Board(blundered())
    hosted = Hosted(json.dumps(describe(board._controller)))
    for kind in ("review", "show-me"):
        shown = json.loads(hosted.handle(json.dumps({"type": kind})))["screen"]
        expected = send(board, kind)
        assert (shown["scene"], shown["chart"]) == (expected["scene"], expected["chart"])


def test_teachers_switches_reach_the_review():
    board = dw.Board(blundered(), allow_undo=False)
    send(board, "review")
    assert "Play on from here" not in str(send(board, "show-me"))
    assert "not understood" in send(board, "play-on")["notice"]["text"]
    board.hints = False
    assert "Review" not in str(screen(board))


@pytest.mark.slow
def test_a_difference_within_the_noise_is_no_mistake():
    """The expert with other luck often chooses otherwise, and is not blamed for it."""
    differed = blamed = 0
    for seed in range(8):
        positions = [dw.deal("draw", seed=seed)]
        while not (played := positions[-1]).is_over:
            seen = played.seen_by(played.turn)
            move = dw.bot("expert", seed=seed)(seen)
            differed += move != dw.bot("expert", seed="coach")(seen)
            positions.append(played.after(move))
        blamed += len(moments_in(positions, [0, 1]))
    assert differed >= 5
    assert blamed == 0


def test_a_board_offers_three_levels_unless_its_bots_were_chosen():
    board = dw.Board("draw", seed=1)
    tags = [send(board, "level")["scene"]["others"][0]["tag"] for _ in range(3)]
    assert tags == ["hard", "easy", "medium"]
    assert "Level" not in str(screen(dw.Board("draw", opponents="heaviest")))


BLUNDER = dw.position("block", line="2-6 6-5", hands=["2-5 4-5", "0-4"], turn=1, seed=1).after_each(
    ["pass", "4-5 right", "0-4 right"]
)


def test_playing_on_keeps_the_better_move_that_was_found():
    board = dw.Board(BLUNDER)
    send(board, "review")
    send(board, "move", move="2-5 left")
    send(board, "play-on")
    assert [str(move) for _, move in board.match.round.history] == ["pass", "2-5 left", "pass"]


def test_later_goes_as_far_as_the_last_move():
    board = dw.Board(BLUNDER)
    send(board, "review")
    *_, shown = (send(board, "later") for _ in BLUNDER.history)
    assert "0-4" in shown["scene"]["table"]["pieces"]
    assert shown["scene"]["prompt"] == "Bot played 0-4 on the 4. That ended the round."
    assert (shown["chart"]["now"], shown["header"]["buttons"][-1]["disabled"]) == (100, True)
    assert "play-on" not in json.dumps(shown["scene"]["buttons"])


def test_a_first_hint_says_that_a_second_gives_the_reason():
    board = dw.Board(BLUNDER.rewound(1))
    first, second = (send(board, "hint")["notice"]["text"] for _ in range(2))
    assert first == "Look at your 2-5. Press Hint again for more."
    assert "again" not in second


def test_the_log_has_the_ends_that_a_hint_cites():
    shown = screen(dw.Board(BLUNDER.rewound(1)))
    assert shown["scene"]["log"] == ["Bot passed. The ends were 2 and 5."]


@pytest.mark.parametrize("game", ["draw", "fives", "spinners"])
def test_each_turn_without_a_play_is_logged_with_its_ends_once(game):
    *positions, ended = random_positions(game, seed=3, players=4)
    log = view_of(ended.seen_by(None)).log()
    stuck = [n for n, event in enumerate(ended.history) if not event.move.tile]
    assert stuck
    for n in stuck:
        goes_on = n and ended.history[n - 1] == (ended.history[n].seat, dw.Move.parse("draw"))
        ends = [] if goes_on else sorted(set(positions[n].seen_by(None).ends))
        assert [*map(int, re.findall(r"\d+", log[n].partition(". ")[2]))] == ends
