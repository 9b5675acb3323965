"""The rules card on paper, and behind a board's Rules button."""

import re

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.games import GAMES
from support.player import Keyboard, Mouse

import domino_widgets as dw

# The options that make each card longest.
LONGEST = {
    "draw": {"highest": 9, "reserve": 2, "teams": True, "hand_size": 9, "target": 50},
    "block": {"highest": 9, "teams": True, "hand_size": 9, "target": 50},
    "fives": {"teams": True, "hand_size": 6, "target": 50},
    "spinners": {"opener_plays": 2, "match_rounds": 3},
    "train": {"highest": 9, "hand_size": 8, "match_rounds": 3},
    "pinochle": {"follow": "either", "target": 50},
}


def test_every_card_prints_on_one_page(visit, tmp_path):
    page = visit("about:blank")
    for game in GAMES:
        card = dw.rules_card(game, **LONGEST.get(game, {}))
        page.goto(card.save(tmp_path / f"{game}.html").as_uri())
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, (game, paper)


@pytest.mark.core
def test_an_exported_board_shows_its_rules_on_a_phone_with_no_python(visit, tmp_path):
    file = dw.Board("draw", seed=1, target=30).save_html(tmp_path / "board.html")
    page = visit(file, width=360, height=640, color_scheme="dark")
    player, card = Mouse(page.locator(".dw")), page.get_by_role("dialog", name="Rules")
    title, rules, level, new_game = (
        part.bounding_box()
        for part in (
            page.locator(".dw-title"),
            *map(player.button, ("Rules", "Level: medium", "New game")),
        )
    )
    assert rules["y"] < title["y"] + title["height"], "Rules has taken a line of its own"
    assert level["y"] == new_game["y"]
    player.button("Rules").click()
    expect(card.locator("mark")).to_have_text("◆ The first player to reach 30 points wins.")
    assert barriers(card) == []
    card.locator("mark").scroll_into_view_if_needed()
    expect(card.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)
    card.get_by_role("button", name="Close").click()
    expect(page.locator("dialog")).to_have_count(0)


def test_the_rules_open_and_close_by_keyboard_and_nothing_is_lost(run):
    notebook = run('board = dw.Board("pinochle", seed=1, follow="either"); board')
    page = notebook.page
    player, card = Keyboard(page.locator(".dw")), page.get_by_role("dialog", name="Rules")
    player.root.locator(".dw-hand button").first.click()
    picked = player.root.locator(".dw-hand [aria-pressed=true]")
    expect(picked).to_have_count(1)
    player.reach(player.button("Rules"))
    notebook.watch_commands()
    for keys in (["d", "d", "ControlOrMeta+z", "Escape"], ["Enter"]):
        page.keyboard.press("Enter")
        expect(card.locator("mark")).to_contain_text("either half")
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("dialog.dw-rulebook")).to_have_count(0)
        expect(player.button("Rules")).to_be_focused()
        expect(picked).to_have_count(1)
    assert notebook.commands_run() == []
