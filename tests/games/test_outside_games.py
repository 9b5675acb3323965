"""A game from a notebook's cell or another package gets all that a built-in one does."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from jupyter_client.manager import run_kernel
from support.games import random_match, random_positions
from support.outside import REGISTER, SIPS, install, python, restart, run_cell
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.bots.named import STRATEGIES
from domino_widgets.gamekit import check_game
from domino_widgets.registry import game_named


@pytest.fixture(params=["cell", "package"])
def arrive(request, site):
    """Brings the game. Called again, it stands for a new kernel."""

    def arrive():
        restart()
        if request.param == "cell":
            run_cell(SIPS + REGISTER)

    if request.param == "package":
        install(site, "sips_game", SIPS)
    arrive()
    return arrive


@pytest.fixture
def pool(site):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        yield executor


def a_choice():
    return next(each for each in random_positions("sips", 2, 1) if len(each.legal_moves()) > 2)


def sit(path=None, **keywords):
    quiz = dw.Quiz("sips", count=3, seed=1, mode="test", hand_in=True, name="Ana", **keywords)
    for number, card in enumerate(quiz.questions[:2], 1):
        quiz.submit(card.solution, number)
    if path:
        quiz.hand_in(path)
    return quiz


def test_it_passes_the_checks_by_name(arrive):
    assert "Sips passed" in str(check_game("sips", 1, bonus=7))


def test_a_board_plays_hints_and_reviews_a_round(arrive):
    board = dw.Board("sips", seed=3, bonus=9, opponents="sensible")
    assert send(board, "hint")["notice"]["text"]
    while not board.match.round.is_over:
        board.play(board.match.round.legal_moves()[-1])
    assert screen(board)["scene"]["outcome"]
    assert "Hint" not in str(send(board, "review")["header"])
    assert board.bot_error is None
    with pytest.raises(dw.SetupError, match="bonus cannot be changed now"):
        board.bonus = 1


def test_every_named_bot_plays_it(arrive):
    played = a_choice()
    for name in STRATEGIES:
        assert dw.bot(name, 1)(played.seen_by(played.turn)) in played.legal_moves()


def test_its_record_reads_back_in_a_new_kernel(arrive):
    match = random_match("sips", 3, 1, target=30, bonus=5)
    arrive()
    again = dw.Match.from_record(match.record)
    assert (again.record, again.scores, again.rules.bonus) == (match.record, match.scores, 5)


def test_boards_and_quizzes_resume_in_a_new_kernel(arrive, tmp_path):
    board = dw.Board("sips", seed=3, bonus=4, save=tmp_path / "board.json")
    board.play(board.match.round.legal_moves()[0])
    sit(save=tmp_path / "quiz.json").hand_in()
    arrive()
    assert dw.Board("sips", seed=3, bonus=4, save=tmp_path / "board.json").record == board.record
    settings = {"count": 3, "seed": 1, "mode": "test", "hand_in": True, "name": "Ana"}
    assert dw.Quiz("sips", save=tmp_path / "quiz.json", **settings).score == 2


def test_every_topic_asks_and_the_gradebook_marks(arrive, tmp_path):
    topics = [topic for topic in dw.topics() if topic.startswith("sips/")]
    assert {dw.question(topic, seed=1).topic for topic in topics} == set(topics) != set()
    sit(tmp_path / "in" / "ana.json")
    arrive()
    for quiz in (None, sit()):
        (row,) = dw.gradebook(tmp_path / "in", quiz).rows
        assert (row["score"], row["out of"], row["flags"]) == (2, 3, "")


def test_other_processes_give_the_same_results(arrive, pool):
    def mine(seen):
        return seen.legal_moves()[0]

    keywords = {"rounds": 20, "seed": 1, "bonus": 6}
    for contest in (dw.simulate, dw.tournament):
        here = contest("sips", ["sensible", mine], **keywords)
        assert contest("sips", ["sensible", mine], executor=pool, **keywords).rows == here.rows


def test_threads_leave_the_game_as_it_was(arrive):
    game = game_named("sips")
    with ThreadPoolExecutor(1) as threads:
        dw.simulate("sips", ["sensible", "random"], rounds=2, seed=1, executor=threads)
    assert game_named("sips") is game


def test_lessons_and_quizzes_are_exported_and_a_board_says_why_not(arrive, tmp_path):
    lesson = dw.Lesson("sips")
    assert lesson.submit(lesson.steps[0].solution).correct
    assert "Learn Sips" in lesson.save_html(tmp_path / "l.html").read_text(encoding="utf-8")
    assert "<quiz>" in dw.Quiz("sips", count=2).export(tmp_path / "q.xml").read_text("utf-8")
    with pytest.raises(dw.SetupError, match="Sips is defined by Python code of your own"):
        dw.Board("sips").save_html(tmp_path / "board.html")
    assert not (tmp_path / "board.html").exists()


def test_the_command_line_finds_a_package(site, tmp_path):
    install(site, "sips_game", SIPS)
    sit(tmp_path / "in" / "ana.json")

    def run(command):
        return python("-m", "domino_widgets", *command.split(), path=site, cwd=tmp_path)

    assert "sips-lesson.html" in run("export lesson sips").stdout
    assert "1 of 1 marked" in run("gradebook in").stdout
    refused = run("export board sips")
    assert refused.returncode and "which a page cannot carry" in refused.stderr


def test_a_real_kernel_sends_its_game_to_other_processes():
    contest = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
    there = dw.simulate("sips", ["sensible", "random"], rounds=9, seed=1, executor=pool)
assert there.rows == dw.simulate("sips", ["sensible", "random"], rounds=9, seed=1).rows
assert dw.Board("sips").match.rules.bonus == 8
"""
    with run_kernel() as kernel:
        for cell in (SIPS + REGISTER, SIPS.replace("= 2", "= 8") + REGISTER, contest):
            reply = kernel.execute_interactive(cell, timeout=120, output_hook=lambda _: None)
            assert reply["content"]["status"] == "ok", reply["content"]


class TestRunningTheCellAgain:
    ADVISED = """
from domino_widgets.gamekit.line.advisor import LineAdvisor
class Mine(LineAdvisor):
    def candidates(self):
        return [self.sensible_move()]
    def sensible_move(self):
        return self.seen.legal_moves()[{0}]
    def reasons(self, move):
        yield "Reason {0}."
GAME = LineGame(SipsRules, advisor=Mine)
"""
    ASKING = """
from domino_widgets.gamekit.topics import QuestionSpec, Topic
def ask(played):
    return QuestionSpec("any", "How many?", {0}, "Because.", [], {{}})
GAME = LineGame(SipsRules, topics=[Topic("many", "Many", ask, "deal", ("any",), (2,))])
"""

    def test_old_rounds_play_on_and_new_ones_follow_the_new_rules(self, site):
        run_cell(SIPS + REGISTER)
        old = dw.Board("sips", seed=1)
        run_cell(SIPS.replace("bonus", "prize") + REGISTER)
        old.play(old.match.round.legal_moves()[0])
        assert old.match.rules.bonus == 2
        with pytest.raises(dw.SetupError, match="prize cannot be changed now"):
            dw.Board("sips", prize=3).prize = 4

    def test_marks_lessons_and_topics_follow(self, site, tmp_path):
        run_cell(SIPS + self.ASKING.format(1) + REGISTER)
        sit(tmp_path / "in" / "ana.json")
        for solution, score in ((1, 2), (5, 0)):
            run_cell(SIPS + self.ASKING.format(solution) + REGISTER)
            assert dw.gradebook(tmp_path / "in").rows[0]["score"] == score
            assert dw.Lesson("sips").steps[0].solution == solution
        run_cell(SIPS + REGISTER)
        assert "sips/many" not in dw.topics()

    def test_the_coach_and_running_workers_follow_a_new_advisor(self, site, pool):
        names, results = run_cell(SIPS), []
        for index in (0, -1):
            run_cell(self.ADVISED.format(index) + REGISTER, names)
            board = dw.Board(dw.position("sips", line="5-4", hands=["1-5 0-4", "6-6"]))
            hints = [send(board, "hint")["notice"]["text"] for _ in range(2)]
            assert f"Reason {index}." in hints[-1]
            game = {"game": "sips", "bots": ["sensible", "random"], "rounds": 20, "seed": 1}
            results.append(dw.simulate(**game, executor=pool).rows)
            assert results[-1] == dw.simulate(**game).rows
        assert results[0] != results[1]

    def test_a_table_of_its_own_is_not_mistaken_for_an_earlier_one(self, site):
        tabled = """
from domino_widgets.gamekit.line import Line, LineRound
class Mine(Line):
    pass
class MyRound(LineRound):
    read_table = staticmethod(lambda: (Mine(), {}))
GAME = LineGame(SipsRules, MyRound)
"""
        for _ in range(2):
            names = run_cell(SIPS + tabled + REGISTER)
            assert type(dw.deal("sips", seed=1).seen_by(0).tables[0]) is names["Mine"]

    def test_work_that_the_new_rules_forbid_is_kept(self, site, tmp_path, monkeypatch):
        # As for a change too rare to show in the sample.
        monkeypatch.setattr("domino_widgets.play.origin.sample_play", lambda rules: [])
        run_cell(SIPS + REGISTER)
        board = dw.Board("sips", seed=3, save=(file := tmp_path / "board.json"))
        while "draw" not in board.record.partition("moves:")[2]:
            board.play(board.match.round.legal_moves()[0])
        saved = file.read_bytes()
        run_cell(SIPS.replace("draw_limit = 1", "draw_limit = 0") + REGISTER)
        with pytest.raises(dw.DominoError, match="Nobody draws in Sips"):
            dw.Board("sips", seed=3, save=file)
        assert file.read_bytes() == saved


@pytest.mark.parametrize("line", ["teams = True", "player_range = (3, 4)"])
def test_a_game_that_two_cannot_play_is_dealt_and_saved(site, tmp_path, line):
    run_cell(SIPS.replace("draw_limit = 1", line) + REGISTER)
    assert dw.Board("sips", save=tmp_path / "board.json").match.rules.players > 2


def test_a_game_that_cannot_be_sent_says_so(site):
    locked = "import threading; LOCK = threading.Lock()" + SIPS.replace("return", "return LOCK and")
    run_cell(locked + REGISTER)
    with (
        ThreadPoolExecutor(1) as threads,
        pytest.raises(dw.SetupError, match="Sips cannot be sent"),
    ):
        dw.simulate("sips", ["random", "random"], rounds=1, executor=threads)


@pytest.mark.parametrize("reason", ["It is a fine tile.", "It sheds {move.tile.pips} sips."])
def test_an_advisors_own_reasons_are_spoken_in_place_of_the_ready_made_ones(site, reason):
    advised = f"""
from domino_widgets.gamekit.line.advisor import LineAdvisor
class Mine(LineAdvisor):
    def reasons(self, move):
        yield f"{reason}"
GAME = LineGame(SipsRules, advisor=Mine)
"""
    run_cell(SIPS + advised + REGISTER)
    board = dw.Board(dw.position("sips", line="5-4", hands=["1-5 0-4", "6-6"], seed=1))
    hint = [send(board, "hint") for _ in range(2)][-1]
    move = dw.Move.parse(hint["spotlight"]["pieces"][0])
    assert reason.format(move=move) in hint["notice"]["text"]
