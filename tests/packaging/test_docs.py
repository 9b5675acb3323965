"""The examples in the README and docs/ run as written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from support.games_page import games_forgotten_after

import domino_widgets as dw
from domino_widgets.cli import parsed

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


@pytest.mark.sweep
@games_forgotten_after()
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_a_pages_examples_run_and_its_links_lead_somewhere(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text, names = page.read_text(encoding="utf-8"), {}
    for language, code in re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if language == "python":
            exec(code, names)
        elif "[[item]]" in code and page.stem == "sites":
            shutil.copy(ROOT / "tests" / "samples" / "quiz-1.toml", "test.toml")
            shutil.copy(ROOT / "tests" / "samples" / "record-1-draw.txt", "game.txt")
            Path("course.toml").write_text(code, encoding="utf-8")
            assert dw.Course.load("course.toml").items
        elif code.startswith("format = "):
            Path("example.toml").write_text(code, encoding="utf-8")
            assert dw.Lesson.load("example.toml").steps
        elif code.startswith("domino-widgets record"):
            assert dw.Match.from_record(code).record == code
    prose = re.sub(r"`[^`\n]+`", "", text)
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors_in(target)


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_every_command_is_written_with_options_that_exist():
    text = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
    commands = re.findall(r"(?:^|`)domino-widgets (?!record )(\w+ [^`\n]+)", text, re.MULTILINE)
    assert len(commands) > 25
    for command in commands:
        # Only `lab` passes options on, to JupyterLab.
        assert parsed(shlex.split(command, comments=True)).rest in ([], ["--port=9000"])


def test_every_topic_is_documented():
    text = (ROOT / "docs" / "teach" / "quizzes.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", text, re.MULTILINE)
    listed = [f"{game}/{name.strip('`')}" for game, names in rows for name in names.split(", ")]
    assert listed == dw.topics()
