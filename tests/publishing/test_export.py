import os
import re
import shutil
from pathlib import Path

import pytest
from support.packages import PYODIDE

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.publish.runtime import SCRIPT_NAME, VERSION

SAMPLES = Path(__file__).parent.parent / "samples"


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "name", "holds"),
    [
        ("board spinners --players 3 --set match_rounds=2", "spinners-board.html", "Round 1 of 2"),
        ("board record-1-draw.txt -o a/b.html", "a/b.html", "round 1"),
        ("lesson draw --step 7", "draw-lesson.html", '"only":7'),
        ("lesson lesson-1.toml", "lesson-1-lesson.html", "Shed the double"),
        ("quiz draw/deal --variants 2 --mode test", "deal-quiz.html", '"variants":2'),
        ("quiz quiz-1.toml", "quiz-1-quiz.html", '"handIn":true'),
    ],
)
def test_the_command_writes_a_page_and_prints_its_iframe(arguments, name, holds, capsys):
    shutil.copytree(SAMPLES, ".", dirs_exist_ok=True)
    assert main(["export", *arguments.split()]) == 0
    assert holds in Path(name).read_text(encoding="utf-8")
    assert re.fullmatch(f'<iframe .* src="{Path(name).name}"></iframe>\n', capsys.readouterr().out)


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("board block --format module", "block-board.mjs"),
        ("lesson draw --step 1 --format module", "draw-lesson.mjs"),
        ("quiz draw/deal --count 1 -o quiz.js", "quiz.js"),
        ("practice draw/deal -o practice.mjs", "practice.mjs"),
    ],
)
def test_the_command_writes_a_module_and_prints_its_script_tag(arguments, name, capsys):
    assert main(["export", *arguments.split()]) == 0
    assert " as default}" in Path(name).read_text(encoding="utf-8")
    assert capsys.readouterr().out == f'<script type="module" src="{name}"></script>\n'


@pytest.mark.parametrize(
    ("settings", "file", "address"),
    [
        ("site_name: Maths", "docs/my board.html", "/my%20board.html"),
        ("site_url: https://example.org", "docs/a/b.html", "/a/b.html"),
        ("\ufeffsite_url: 'https://example.org/7b' # Ours\r\n", "docs/b.html", "/7b/b.html"),
        ("site_url: !ENV [URL, 'https://example.org/7b/']", "docs/b.html", "/7b/b.html"),
        ('docs_dir: "my pages" # Not docs', "my pages/b.html", "/b.html"),
        ("site_url:\nrepo_url: https://example.org/code/", "docs/b.html", "/b.html"),
        ("site_name: Maths", "elsewhere/b.html", "b.html"),
    ],
)
def test_in_an_mkdocs_site_the_printed_address_is_from_its_root(settings, file, address, capsys):
    Path("mkdocs.yml").write_bytes(settings.encode())
    assert main(["export", "lesson", "draw", "--step", "1", "-o", file]) == 0
    assert f' src="{address}">' in capsys.readouterr().out


@pytest.mark.slow
def test_a_site_has_an_index_and_one_runtime():
    assert main(["export", "site", "-o", "course", "--runtime", str(PYODIDE)]) == 0
    index = Path("course/index.html").read_text(encoding="utf-8")
    links = re.findall('<a href="([^"]+)"', index)
    assert {*links, "index.html", SCRIPT_NAME} == {
        file.name for file in Path("course").glob("[!.]*")
    }
    games, kinds = (
        ("draw", "block", "fives", "spinners", "pinochle", "train"),
        ("lesson", "quiz", "board", "tactics"),
    )
    further = {"draw-reading-the-table.html", "block-partners.html"}
    assert set(links) == {f"{game}-{kind}.html" for game in games for kind in kinds} | further
    for part in ('<img alt="" src="([^"]+)', "</h2><div[^>]*><p>([^<]+)"):
        assert len(set(re.findall(part, index))) == index.count("<section") == 6


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("board darw", "Did you mean 'draw'"),
        ("board draw --count 3", "no Board option 'count'"),
        ("board gone.txt", "gone.txt: The file cannot be opened"),
        ("board draw --runtime .", "pyodide.mjs is missing"),
        ("board draw --inline", "also give the folder"),
        ("quiz draw --format word", "no format 'word'"),
        ("quiz draw --set oops", "like target=30"),
        ("lesson draw --format moodle", "scorm"),
        ("board draw --format scorm", "Only a quiz"),
        ("site --format module", "A module holds one"),
        ("course.toml --format module", "A module holds one"),
        ("board draw --format module", "not an earlier export of the same kind"),
    ],
)
def test_a_failed_export_says_why_and_leaves_the_file(arguments, cause, capsys):
    Path("out.html").write_text("old")
    assert main(["export", *arguments.split(), "-o", "out.html"]) == 1
    assert cause in capsys.readouterr().err
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"out.html": "old"}


def test_a_write_that_fails_leaves_the_file(monkeypatch):
    def fail(_):
        raise OSError("disk full")

    old = dw.Lesson("draw", step=1).save_html("out.html").read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(dw.SetupError, match="disk full"):
        dw.Lesson("draw").save_html("out.html")
    assert {file.name: file.read_bytes() for file in Path().iterdir()} == {"out.html": old}


def test_a_python_bot_is_refused(monkeypatch, capsys):
    board = dw.Board("draw", opponents=lambda seen: seen.legal_moves()[0])
    with pytest.raises(dw.SetupError, match="a Python function"):
        board.save_html("board.html")
    monkeypatch.setenv("DOMINO_WIDGETS_STATIC", "1")
    assert "run this notebook.</b></p><img" in board._repr_mimebundle_()[0]["text/html"]
    assert "a Python function" in capsys.readouterr().err


def test_only_a_page_that_runs_python_reads_the_runtime_and_only_cards_have_variants(monkeypatch):
    monkeypatch.setenv("DOMINO_WIDGETS_RUNTIME", "nowhere")
    assert dw.Lesson("draw", step=1).save_html("lesson.html").is_file()
    with pytest.raises(dw.SetupError, match="does not hold Pyodide"):
        dw.Board().embed()
    with pytest.raises(dw.SetupError, match="Only a lesson or quiz has variants"):
        dw.Board().embed(variants=2)


def test_a_players_name_cannot_end_the_script():
    board = dw.Board(seats=["</script><!--", "Bo"])
    assert board.save_html("board.html").read_text(encoding="utf-8").count("</script") == 2


def test_the_tests_use_the_pinned_pyodide():
    assert f'"version": "{VERSION}"' in (PYODIDE / "package.json").read_text(encoding="utf-8")
