"""A course, its file, and the folder that it is written to."""

import errno
import json
import re
import shutil
from pathlib import Path

import pytest
from support.packages import CLONE, PYODIDE

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.publish.runtime import SCRIPT_NAME

SAMPLES = CLONE / "tests" / "samples"
NAMES = [
    "lesson-d613b74b.html",
    "doubles.html",
    "replay-ab66763a.html",
    "quiz-83eb5119.html",
    "practice-b9a2a4fb.html",
    "test-321af81c.html",
    "board-f4c89602.html",
    "more.html",
]
ONE, TWO, THREE = (dw.Question(f"What is {n} and {n}?", n + n) for n in (1, 2, 3))


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DOMINO_WIDGETS_RUNTIME", raising=False)


def data_in(file, name="dw-course"):
    return json.loads(re.search(f'id="{name}">(.*?)</script>', Path(file).read_text("utf-8"))[1])


def stored_under(index):
    """Each item's address and key, which together decide where its learners' work is."""
    addresses = [item["address"] for item in data_in(index)["items"]]
    return [(each, data_in(index.parent / each, "dw-data")["key"]) for each in addresses]


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def export(*items):
    return dw.Course("Sums", list(items)).save_site("site")


def course_file(*items):
    text = "format = 1\n" + "".join(f"[[item]]\n{item}\n" for item in items)
    Path("course.toml").write_text(text, "utf-8")
    return "course.toml"


def test_the_sample_is_read_from_any_folder_and_exported_by_the_command():
    course = dw.Course.load(SAMPLES / "course-1.toml")
    _, doubles, replay, quiz, practice, test, board, note = course.items
    assert doubles.title == dw.Lesson.load(SAMPLES / "lesson-1.toml").title
    assert replay.match.rules.target == 120
    assert [card.topic for card in quiz.questions] == ["draw/new-end"] * 2
    assert list(practice.mastery) == ["draw/new-end", "draw/blocked-score"]
    # The teacher marks with the quiz's own file, so the course must not have changed it.
    assert test._page().key == dw.Quiz.load(SAMPLES / "quiz-1.toml")._page().key
    assert (board.match.rules.players, board.match.rules.block_score) == (3, "others")
    assert note.prompt.startswith("A set has")
    assert ">Play to 30</a>" in course._repr_html_()

    assert main(["export", str(SAMPLES / "course-1.toml"), "--runtime", str(PYODIDE)]) == 0
    # These never change: learners' work is stored under them.
    assert [address for address, _ in stored_under(Path("course-1-site/index.html"))] == NAMES
    sizes = {file.name: file.stat().st_size for file in Path("course-1-site").iterdir()}
    assert sizes.pop(SCRIPT_NAME) > 5_000_000 > sum(sizes.values())
    assert sizes[NAMES[0]] < 300_000
    assert sizes["index.html"] < 20_000


def test_a_course_with_no_board_has_no_runtime():
    dw.Course("Sums", [ONE]).save_site("site", runtime=PYODIDE)
    assert not Path("site", SCRIPT_NAME).exists()


def test_inserting_reordering_and_retitling_keep_every_address_and_key(capsys):
    def items(title):
        return [
            dw.Lesson([ONE, TWO], title=title),
            dw.Quiz([ONE, TWO], title=title),
            dw.Practice(["draw/new-end"], title=title),
            dw.Replay(SAMPLES / "record-1-draw.txt", notes={1: title}, title=title),
            {"item": dw.Quiz([TWO], mode="test", hand_in=True), "title": title},
            {"item": dw.Board("block", seed=1), "title": title},
            {"item": ONE, "title": title, "id": "first"},
        ]

    before = stored_under(export(*items("Old")))
    after = stored_under(export(dw.Quiz([THREE]), {"section": "More"}, *reversed(items("New"))))
    assert after[:0:-1] == before
    assert not capsys.readouterr().err


def test_a_file_with_no_seeds_gives_the_same_pages_each_time():
    Path("mine.toml").write_text('format = 1\n[[step]]\ntopic = "draw/new-end"', "utf-8")
    items = ['quiz = "draw/new-end"', 'board = "block"', 'lesson = "mine.toml"']
    first = stored_under(dw.Course.load(course_file(*items)).save_site("site"))
    assert stored_under(dw.Course.load(course_file(*items[::-1])).save_site("site")) == first[::-1]


def test_any_title_is_safe_as_a_file_and_stays_text():
    titles = ["index", "CON", "骨牌", "骨牌", "../up", "</script><img src=x> {title}", "\ud800"]
    items = [
        {"item": dw.Question("How many?", 1, id=f"q{n}"), "title": t} for n, t in enumerate(titles)
    ]
    course = dw.Course(titles[5], [{"section": titles[5]}, *items], introduction=titles[5])
    index = course.save_site("site")
    names = [address for address, _ in stored_under(index)]
    assert len(set(names)) == len(titles)
    assert all(re.fullmatch(r"question-[0-9a-f]{8}\.html", name) for name in names)
    assert [item["title"] for item in data_in(index)["items"]][:-1] == titles[:-1]
    for html in (course._repr_html_(), *(f.read_text("utf-8") for f in Path("site").iterdir())):
        assert "<img src=x>" not in html


@pytest.mark.parametrize(
    ("items", "cause"),
    [
        ([], "1 to 200 items"),
        ([ONE, "draw"], "item 2: 'draw' is not a dw.Lesson"),
        ([{"item": ONE, "titel": "x"}], "item 1: .*Did you mean 'title'"),
        ([{"item": ONE, "id": "index"}], "cannot be called index.html"),
        ([{"item": ONE, "id": "com1"}], "cannot be called com1.html"),
        ([{"item": ONE, "id": "../Up"}], "An id names a file"),
        ([{"item": ONE, "id": "a"}, {"item": TWO, "id": "a"}], "Items 1 and 2 have the same id"),
        ([ONE, {"section": "Later"}], "'Later' has no items"),
        ([ONE, TWO, {"item": ONE, "title": "Again"}], "Items 1 and 3 .* an id"),
    ],
)
def test_a_mistake_in_the_list_is_named(items, cause):
    with pytest.raises(dw.SetupError, match=cause):
        export(*items)
    assert not snapshot()


@pytest.mark.parametrize(
    ("item", "cause"),
    [
        ('lesson = "darw"', "item 2, 'darw': .*Did you mean 'draw'"),
        ('leson = "draw"', "item 2: .*Did you mean 'lesson'"),
        ('title = "Lost"', "item 2, 'Lost': It needs one of"),
        ('lesson = "draw"\nquiz = "draw"', "It has lesson and quiz"),
        ("board = 3", "item 2, 3: board must be a name or a file"),
        ('board = "draw"\ntraget = 30', "item 2, 'draw': .*Did you mean 'target'"),
        ('quiz = "draw"\ndescripton = "x"', "item 2, 'draw': .*Did you mean 'description'"),
        ('board = "draw"\nsave = "x.json"', "no use for save"),
        ('board = "draw"\ngame = "block"', "item 2, 'draw': .*'game'"),
        ('quiz = "gone.toml"', "item 2, 'gone.toml': gone.toml: The file cannot be opened"),
        ('quiz = "bad.toml"', "item 2, 'bad.toml': bad.toml: question 1: .*'prompt' is missing"),
        ('replay = "game.txt"\nnotes = { 99 = "Late" }', "item 2, 'game.txt': .*99"),
        ('replay = "game.txt"\n[item.notes]\ntitle = "x"', "keys go above"),
        ('quiz = "draw/deal"\nhand_in = true\nid = "b"', "Items 1 and 2 .* its own seed"),
    ],
)
def test_a_mistake_in_a_file_is_reported_with_the_file_the_item_and_the_cause(item, cause):
    Path("bad.toml").write_text("format = 1\n[[question]]\nsolution = 1", "utf-8")
    shutil.copy(SAMPLES / "record-1-draw.txt", "game.txt")
    file = course_file('quiz = "draw/deal"\nhand_in = true', item)
    with pytest.raises(dw.SetupError, match=f"^course.toml: .*{cause}"):
        dw.Course.load(file).save_site("site")
    assert not Path("site").exists()


def test_a_quiz_that_a_course_seeded_is_marked_by_its_own_file():
    Path("test.toml").write_text(
        'format = 1\nmode = "test"\n[[question]]\ntopic = "draw/new-end"\ntarget = 50'
    )
    for label in ("", 'id = "last"'):
        Path("unit.toml").write_text(f'format = 1\n[[item]]\nquiz = "test.toml"\n{label}')
        (quiz,) = dw.Course.load("unit.toml").items
        sat = dw.Quiz(quiz.deck, save="in/Ana.json")
        sat.submit(sat.questions[0].solution)
        (row,) = dw.gradebook("in", "test.toml").rows
        assert (row["score"], row["flags"]) == (1, "")
        shutil.rmtree("in")
    with pytest.raises(dw.SetupError, match="This is a course"):
        dw.Quiz.load("unit.toml")


def test_broken_maths_in_a_description_is_warned_of():
    with pytest.warns(UserWarning, match="backslash"):
        dw.Course("Unit", [{"item": ONE, "description": "Find $\frac{7}{28}$."}])


def test_a_later_format_and_a_lessons_file_are_refused():
    Path("later.toml").write_text("format = 2", "utf-8")
    with pytest.raises(dw.SetupError, match="Upgrade"):
        dw.Course.load("later.toml")
    with pytest.raises(dw.SetupError, match="This is a lesson or quiz"):
        dw.Course.load(SAMPLES / "lesson-1.toml")


def test_an_item_that_no_page_can_hold_leaves_the_site_as_it_was():
    export(ONE)
    before = snapshot()
    board = dw.Board("draw", opponents=lambda seen: seen.legal_moves()[0], seed=1)
    with pytest.raises(dw.SetupError, match=r"item 2, 'Play Draw': .*Python function"):
        export(TWO, board)
    assert snapshot() == before


@pytest.mark.parametrize("is_new", [False, True])
@pytest.mark.parametrize("step", ["write_bytes", "rename"])
def test_a_disk_that_fills_at_any_point_leaves_everything_as_it_was(step, is_new, monkeypatch):
    if not is_new:
        export(ONE, TWO)
    before, real = snapshot(), getattr(Path, step)
    # Two pages, the contents and the manifest. Old ones are also moved aside.
    for failing in range(4 if is_new or step == "write_bytes" else 8):
        calls = iter(range(100))

        def full(*arguments, calls=calls, failing=failing):
            if next(calls) == failing:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        monkeypatch.setattr(Path, step, full)
        with pytest.raises(dw.SetupError, match="No space left"):
            export(TWO, THREE)
        assert snapshot() == before


def test_only_our_own_files_are_replaced_or_removed_and_the_author_is_told(capsys):
    export(*({"item": ONE, "id": name} for name in ("changed", "dropped", "edited")))
    Path("site/mine.html").write_text("mine")
    Path("site/edited.html").write_bytes(Path("site/edited.html").read_bytes() + b"<p>Hello")
    Path("site/index.html").write_bytes(
        Path("site/index.html").read_bytes().replace(b"\n", b"\r\n")
    )
    before = snapshot()
    for name, cause in (("mine", "not made by domino-widgets"), ("edited", "has been edited")):
        with pytest.raises(dw.SetupError, match=f"{name}.html .*{cause}"):
            export({"item": TWO, "id": name})
        assert snapshot() == before

    export({"item": TWO, "id": "changed"})
    assert {file.stem for file in Path("site").glob("*.html")} == {
        "index",
        "changed",
        "edited",
        "mine",
    }
    changed, dropped, edited = capsys.readouterr().err.splitlines()
    assert re.search("changed.html .*start what has changed afresh", changed)
    assert re.search("Removed .*dropped.html", dropped)
    assert re.search("edited.html .*was kept", edited)


@pytest.mark.parametrize("manifest", ["{", '{"version": 1, "files": {"../keep.txt": KEEP}}'])
def test_a_site_with_no_usable_manifest_is_known_by_its_looks(manifest, capsys):
    export(ONE)
    Path("keep.txt").write_text("")
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    entry = json.dumps({"digest": empty, "key": "k"})
    Path("site/.domino-course.json").write_text(manifest.replace("KEEP", entry))
    assert len(stored_under(export(ONE, TWO))) == 2
    assert re.search("Replaced .*index.html", capsys.readouterr().err)
    assert Path("keep.txt").exists()


def test_the_first_manifest_is_still_read():
    Path("site").mkdir()
    shutil.copy(SAMPLES / "course-site-1.json", "site/.domino-course.json")
    Path("site/old.html").write_text("")
    export(ONE)
    assert not Path("site/old.html").exists()


@pytest.mark.slow
def test_the_documented_unit_gives_the_same_site_each_time(capsys):
    page = (CLONE / "docs" / "write" / "first-unit.md").read_text("utf-8").partition("## 5.")[0]
    code = "".join(re.findall("```python\n(.*?)```", page, re.DOTALL))
    written = []
    for _ in range(2):
        exec(code, {})
        written.append({file.name: file.read_bytes() for file in Path("site").iterdir()})
    assert written[0] == written[1]
    assert capsys.readouterr().err == ""


def test_tiles_that_chance_placed_do_not_rename_a_page():
    def exported(move):
        table = dw.position("draw", line="5-4 4-2", hands=["5-5 1-2 0-3", "6-6 0-1"])
        boards = [dw.Board(table), dw.Board("draw", 4), dw.Board("draw", 4), dw.Board("block")]
        course = dw.Course("Chance", [dw.Replay(table.after(move)), *boards])
        return stored_under(course.save_site("site"))

    first, again, other = exported("5-5"), exported("5-5"), exported("1-2")
    assert first == again
    assert len(set(first)) == 5
    assert (other[0] != first[0], other[1:]) == (True, first[1:])
