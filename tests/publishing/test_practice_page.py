"""What a page of practice carries."""

import base64
import io
import json
import subprocess
import sys
import zipfile

import pytest
from support.games import GAMES

import domino_widgets as dw
from domino_widgets.cli import main

# With no installed packages, and so only what the page has.
ALONE = """
import contextlib, json, sys, types
sys.path.insert(0, sys.argv[1])
sys.modules["filelock"] = types.SimpleNamespace(FileLock=lambda *_, **__: contextlib.nullcontext())
from domino_widgets.teaching.practice.portable import Hosted
hosted, saved = Hosted(sys.argv[2]), ""
for kind in ["refresh", *["solution", "next"] * 5]:
    action = {"type": kind, "revision": reply["screen"]["revision"] if kind != "refresh" else 0}
    reply = json.loads(hosted.handle(json.dumps({"action": action, "saved": saved})))
    saved = reply["saved"]
print(saved)
"""


@pytest.mark.slow
def test_its_zip_is_enough_to_practise_every_games_tactics(tmp_path):
    data = dw.Practice([f"{game}/tactic" for game in GAMES], seed=1)._page().data
    engine = base64.b64decode(data["engine"])
    assert "markdown_it/LICENSE" in zipfile.ZipFile(io.BytesIO(engine)).namelist()
    (tmp_path / "engine.zip").write_bytes(engine)
    command = [sys.executable, "-I", "-S", "-c", ALONE, tmp_path / "engine.zip", data["setup"]]
    events = json.loads(subprocess.check_output(command))["events"]
    done = [event.get("action", event["type"]) for event in events]
    assert done == ["Named", *["Asked", "solution"] * 5, "Asked"]


def test_a_page_holds_no_work_and_never_replaces_any(tmp_path):
    practice = dw.Practice("draw", hand_in=True, name="Zebedee", save=tmp_path / "me.json")
    practice.submit(practice.question.solution)
    assert "Zebedee" not in practice.save_html(tmp_path / "p.html").read_text(encoding="utf-8")
    with pytest.raises(dw.SetupError, match="where this work is saved"):
        practice.save_html(tmp_path / "me.json")


def test_the_command_writes_the_same_page(tmp_path):
    topics, file = ["draw/deal", "draw/new-end"], tmp_path / "a.html"
    assert not main(["export", "practice", ",".join(topics), "--hand-in", "--seed=1", f"-o{file}"])
    ours = dw.Practice(topics, hand_in=True, seed=1).save_html(tmp_path / "b.html")
    assert file.read_bytes() == ours.read_bytes()
