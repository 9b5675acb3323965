"""A replay in JupyterLab and as a page."""

import random
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.fit import CHROMEBOOK, misfits
from support.games import random_match, random_positions
from support.player import Keyboard, Mouse
from support.screens import screen, send

import domino_widgets as dw

MATCH = random_match("draw", 2, 3, target=30)
FIRST_ROUND = MATCH.rounds[0].history
STORED = Path(__file__).parent.parent / "samples" / "replay-place-1.json"
_ON_SHOW = """root => ({
  prompt: root.querySelector(".dw-prompt").textContent,
  note: root.querySelector(".dw-prose")?.innerHTML ?? "",
  hand: [...root.querySelectorAll(".dw-hand [data-piece]")].map(tile => tile.dataset.piece),
  moves: [...root.querySelectorAll(".dw-move:has(b) > span:not([role])")]
    .map(line => line.textContent).filter(text => text !== "Your guess"),
})"""


def on_show(shown):
    panel = shown["replay"]
    return {
        "prompt": shown["notice"]["text"] if "notice" in shown else shown["scene"]["prompt"],
        "note": panel["html"],
        "hand": [piece["id"] for piece in shown["scene"]["home"]["shown"]],
        "moves": [line["text"] for line in panel["lines"] if line["text"]],
    }


@pytest.mark.core
def test_a_reader_and_python_step_through_it_in_lab(run):
    made = f"r = dw.Replay({MATCH.record!r}, {{2: 'Why not `5-5`?'}}, guess=[7]); r"
    notebook = run(made, reduced_motion="reduce")
    page, reader = notebook.page, Mouse(notebook.page.locator(".dw"))
    reader.press("Next note")
    expect(reader.root.locator(".dw-said")).to_contain_text("Why not 5-5?")
    notebook.watch_commands()
    # Keys that come faster than Python's replies all count.
    reader.root.evaluate(
        """root => [1, 2, 3].forEach(() =>
            root.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" })))"""
    )
    expect(reader.prompt).to_contain_text("Move 5.")
    page.keyboard.press("End")
    expect(reader.prompt).to_contain_text("Guess move 7.")
    reader.play(str(FIRST_ROUND[6].move))
    expect(reader.prompt).to_contain_text("Yes, that was the move.")
    page.keyboard.press("ArrowLeft")
    expect(reader.prompt).to_contain_text("Move 6.")
    assert (notebook.python("r.move"), notebook.commands_run()) == (6, [])
    notebook.start(f"r.move = {len(FIRST_ROUND)}")
    expect(reader.root.locator(".dw-ending")).to_be_visible()
    assert not misfits(reader.root)


def test_a_page_and_a_widget_agree_and_the_page_keeps_its_place(visit, tmp_path):
    guesses = [*range(2, 9), len(FIRST_ROUND) + 1]
    replay = dw.Replay(MATCH, {0: "Hello", 3: "*Three*"}, guess=guesses)
    page = visit(replay.save_html(tmp_path / "r.html"), **CHROMEBOOK)
    reader, chance, tones = Mouse(page.locator(".dw")), random.Random(4), set()
    steps = {"ArrowRight": 1, "ArrowLeft": -1, "Home": -999, "End": 999}
    for _ in range(30):
        shown = screen(replay)
        panel, held = shown["replay"], shown["scene"]["home"]["shown"]
        if shown["scene"]["live"] and chance.random() < 0.8:
            piece = chance.choice(held)
            move = f"{piece['id']} {chance.choice(piece.get('targets', ['']))}".strip()
            if chance.random() < 0.2:
                move = str([e.move for r in MATCH.rounds for e in r.history][replay.move])
            reader.play(move)
            tones.add(send(replay, "move", move=move)["notice"]["tone"])
        else:
            key = chance.choice([*steps, "End", "End"])
            reader.button("Next move").press(key)
            place = max(0, min(panel["place"] + steps[key], panel["stop"] or panel["last"]))
            if place != panel["place"]:
                send(replay, "go", place=place)
        assert reader.root.evaluate(_ON_SHOW) == on_show(screen(replay))
    assert tones == {"right", "wrong", "plain"}
    reader.press("Go to the end")
    reader.press("Skip all guesses")
    page.get_by_label("Go to a round").select_option(label="Round 2 of 4")
    reader.root.locator(".dw-move:has(b)").nth(3).click()
    page.reload()
    expect(reader.prompt).to_contain_text(f"Move {len(FIRST_ROUND) + 4}.")
    reader.press("Go to the start")
    reader.press("Guess again")
    reader.press("Go to the end")
    expect(reader.prompt).to_contain_text("Guess move 2.")
    damaged = '{"place": 1e9, "passed": "x", "version": 1}'
    for stored, prompt in ((STORED.read_text(), "Move 2. "), (damaged, "Guess move 2.")):
        page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", stored)
        page.reload()
        expect(reader.prompt).to_contain_text(prompt)


def test_a_meld_is_guessed_in_a_sandbox_and_then_the_replay_is_done(visit, tmp_path):
    deals = (dw.deal("pinochle", seed=seed) for seed in range(50))
    dealt = next(each for each in deals if len(each.legal_moves()) > 1)
    meld = next(move for move in dealt.legal_moves() if move.tiles)
    dw.Replay(dealt.after(meld), guess=[1], seat=dealt.turn).save_html(tmp_path / "r.html")
    frame = '<iframe sandbox="allow-scripts" src="r.html" width="900" height="950"></iframe>'
    (tmp_path / "lms.html").write_text(frame)
    reader = Mouse(visit(tmp_path / "lms.html").frame_locator("iframe").locator(".dw"))
    reader.press("Next move")
    assert reader.root.evaluate("() => dwProgress.state") == "begun"
    reader.pick(" ".join(map(str, reversed(meld.tiles))), "Meld")
    expect(reader.prompt).to_contain_text("Yes, that was the move.")
    assert reader.root.evaluate("() => dwProgress.state") == "done"


def test_a_crowded_table_with_long_notes_fits_and_is_accessible(visit, tmp_path):
    played = list(random_positions("spinners", 8, seed=3))[-1]
    last, essay = len(played.history), "A long note about `9-9`.\n\n" * 40
    replay = dw.Replay(played, {last - 1: essay, last: essay}, guess=[last])
    path = replay.save_html(tmp_path / "r.html")
    for window in (CHROMEBOOK, {"width": 360, "height": 740, "color_scheme": "dark"}):
        reader = Keyboard(visit(path, **window).locator(".dw"))
        for label in ("Next note", "Next move", "Show the move"):
            reader.press(label)
            assert window["width"] == 360 or not misfits(reader.root)
            assert label == "Next note" or not barriers(reader.root)
        expect(reader.root.locator(".dw-ending")).to_be_visible()
