"""Reloads, actions sent twice, restarts, and a disk that fails."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from support.rooms import desk, play_out

import domino_widgets as dw
from domino_widgets.storage.event_file import EventFile

SAMPLES = Path(__file__).parent.parent / "samples"
TEACHER = """
import sys
import domino_widgets as dw
room = dw.Room(dw.Quiz("draw/blocked-score", count=3, mode="test"))
print(room.address, flush=True)
for line in sys.stdin:
    print(repr(eval(line)), flush=True)
"""


class Teacher:
    """A room in a Python of its own, with every default."""

    def __init__(self):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        self.process = subprocess.Popen([sys.executable, "-c", TEACHER], **pipes)
        self.address = self.process.stdout.readline().strip()

    def __call__(self, expression):
        print(expression, file=self.process.stdin, flush=True)
        return self.process.stdout.readline().strip()

    def close(self):
        self.process.kill()
        self.process.communicate()


def test_after_a_kill_the_same_cell_brings_everything_back(school):
    teacher = Teacher()
    school.opened.append(teacher)
    ana, luis = school.join(teacher, "Ana", "Luis")
    questions = ana._client.look()["view"]
    ana.submit(1000)
    teacher("room.tables('block')")
    mover, other = sorted([ana, luis], key=lambda me: not me.legal_moves())
    mover.play(mover.legal_moves()[0])
    moves = other.legal_moves()
    with pytest.raises(dw.DominoError, match="open in another notebook"):
        dw.Room(save=next(Path("my-work").iterdir()))
    school.opened.pop(0).close()

    again = Teacher()
    school.opened.append(again)
    assert again.address == teacher.address
    assert again("room.pupils") == "['Ana', 'Luis']"
    assert other.legal_moves() == moves
    again("room.tables('block')")
    assert other.legal_moves() == moves
    play_out([ana, luis])
    again("room.set(dw.Quiz('draw/blocked-score', count=3, mode='test'))")
    assert ana._client.look()["view"] == questions
    assert again("room.gradebook().misconceptions, room.gradebook().rows[0]['Q1']") == "([], 0)"


def test_an_action_sent_twice_counts_once_even_across_a_restart(school):
    quiz = dw.Quiz([dw.Question("2 + 2?", 4)])
    room = school.room(quiz)
    wire = school.wire(room, "Ana")
    message = wire.message(type="answer", answer="5")
    assert ["refusal" in wire.reply_to(message) for _ in range(2)] == [False, False]
    room = school.room(quiz)
    wire = school.wire(room, "Ana", secret=wire.secret)
    wire.reply_to(message)
    assert wire.look()["screen"]["deck"]["card"]["wrong"] == ["5"]


def test_a_tests_answer_given_during_a_restart_counts(school):
    quiz = dw.Quiz([dw.Question("2 + 2?", 4)], mode="test")
    wire = school.wire(school.room(quiz), "Ana")
    message = wire.message(type="answer", answer="4", number=1)
    room = school.room(quiz)
    assert "refusal" not in school.wire(room, "Ana", secret=wire.secret).reply_to(message)
    assert room.gradebook().rows[0]["score"] == 1


def test_an_answer_never_lands_on_another_question(school):
    room = school.room()
    wire = school.wire(room, "Ana")
    room.ask(dw.Question("2 + 2?", 4))
    wire.look()
    late = wire.message(type="answer", answer="4")
    room.ask(dw.Question("3 + 3?", 6))
    assert "moved on" in wire.reply_to(late)["refusal"]
    assert desk(room)["desk"]["question"]["answered"] == 0


def test_nothing_is_acknowledged_until_it_is_stored(school, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    quiz = dw.Quiz([dw.Question("2 + 2?", 4)], mode="test")
    room = school.room(quiz)
    wire = school.wire(room, "Ana")
    message = wire.message(type="answer", answer="4")
    with monkeypatch.context() as patch:
        patch.setattr(EventFile, "replace", full)
        wire.send(message)
        shown = wire.read()
        assert shown["replies"] == []
        assert "cannot store" in shown["warning"]
        assert "No space" in desk(room)["warning"]
    wire.reply_to(message)
    assert dw.gradebook(room.folder / "work", quiz).rows[0]["score"] == 1


@pytest.mark.parametrize("kind", ["poll", "topic", "own"])
def test_a_question_comes_back_with_its_answers(school, kind):
    own = dw.Question("2 + 2?", 4)
    room = school.room()
    ana = school.join(room, "Ana")
    if kind == "poll":
        room.ask("How many?", choices=["4", "5"])
    else:
        room.ask(own if kind == "own" else dw.question("draw/blocked-score"))
    ana.submit(4)
    room.close()
    room = school.room()
    assert desk(room)["desk"]["missing"] == (kind == "own")
    if kind == "own":
        room.ask(own)
    assert desk(room, type="tab", tab="question")["desk"]["question"]["answered"] == 1


def test_running_the_cell_again_keeps_what_other_cells_set(school):
    room = school.room()
    ana = school.join(room, "Ana")
    room.set(dw.Quiz([dw.Question("2 + 2?", 4)]))
    assert school.room().address == room.address
    assert ana.submit(4).correct
    with pytest.raises(dw.DominoError, match="closed"):
        room.lock()


def test_games_outlast_another_game_and_marks_a_restart(school):
    room = school.room()
    ana = school.join(room, "Ana")
    room.set(dw.Quiz("draw/blocked-score", count=2, mode="test"))
    ana.submit(1000)
    room.tables("block")
    play_out([ana])
    standings = room.standings
    room.tables("spinners")
    room.tables("block")
    room.close()
    room = school.room()
    assert room.standings == standings
    assert ana._client.look()["screen"]["scene"]["outcome"]
    assert [(row["score"], row["out of"]) for row in room.gradebook().rows] == [(0, 2)]


def test_rooms_share_nothing(school):
    ours, theirs = school.room(), school.room(save="7c")
    school.join(ours, "Ana")
    assert theirs.pupils == []
    assert school.wire(theirs, "Ana", code=ours.code).first["refused"] == "code"


def test_a_torn_last_line_costs_nothing_that_was_acknowledged(school):
    room = school.room()
    school.join(room, "Ana")
    room.close()
    file = room.folder / "room.json"
    file.write_text(file.read_text().removesuffix("\n]}") + '\n,{"about":"pup')
    assert school.room().pupils == ["Ana"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"room": 2}, "later release"),
        ({"kind": "quiz"}, "not a room"),
        ({"events": [1]}, "damaged"),
    ],
)
def test_a_file_that_does_not_fit_is_refused_and_left_alone(school, change, cause):
    room = school.room()
    room.close()
    file = room.folder / "room.json"
    file.write_text(text := json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(dw.DominoError, match=cause):
        school.room()
    assert file.read_text() == text


def test_a_room_in_format_1_opens_whole(school):
    shutil.copytree(SAMPLES / "room-1", school.folder, dirs_exist_ok=True)
    room = school.room(dw.Quiz([dw.Question("2 + 2?", 4)], title="Week 1"))
    assert [(row["name"], row["score"]) for row in room.gradebook().rows] == [
        ("Ana", 1),
        ("Luis", 0),
    ]
    assert [row["rounds"] for row in room.standings] == [1, 0]
    assert desk(room, type="tab", tab="question")["desk"]["question"]["answered"] == 2
    # It is from an earlier day, so the class begins at the work and not at its tables.
    assert school.join(room, "Ana")._client.look()["kind"] == "deck"
