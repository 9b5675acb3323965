"""Every game, lesson and kind of question, for everyone."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect
from support.access import barriers
from support.games import GAMES, random_positions
from support.player import Keyboard, Mouse, Touch
from support.screens import screen, send
from support.walkthroughs import take_lesson

import domino_widgets as dw

CALM = {"reduced_motion": "reduce"}
PHONE = {"width": 360, "height": 740, "has_touch": True, "color_scheme": "dark", **CALM}
ZOOMED = {"width": 640, "height": 400, "device_scale_factor": 2, **CALM}
WAYS = {"touch, dark, 360 px": (Touch, PHONE), "keyboard, light, 200%": (Keyboard, ZOOMED)}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_every_step_of_a_lesson(visit, tmp_path, game, way):
    hands, device = WAYS[way]
    learner = hands(visit(dw.Lesson(game).save_html(tmp_path / "a.html"), **device).locator(".dw"))
    learner.root.locator(".dw-step").first.focus()
    found = []
    take_lesson(learner, game, look=lambda: found.extend(barriers(learner.root)))
    found += barriers(learner.root)
    assert not found, "\n".join(found)


@pytest.mark.sweep
@pytest.mark.parametrize("way", WAYS)
def test_a_test_with_every_kind_of_question(visit, tmp_path, way):
    topics = ["draw/new-end", "draw/who-leads", "draw/which-fit", "pinochle/find-a-meld"]
    quiz = dw.Quiz(topics, mode="test", hand_in=True, variants=1)
    hands, device = WAYS[way]
    learner = hands(visit(quiz.save_html(tmp_path / "a.html"), **device).locator(".dw"))
    found = barriers(learner.root)
    learner.sign("Maximiliana Wolfeschlegelsteinhausen")
    for card, onward in zip(quiz.questions, ["Next"] * 3 + ["Finish"], strict=True):
        learner.give(card, card.solution, "Keep this answer")
        found += barriers(learner.root)
        learner.press(onward)
    learner.hand_in()
    expect(learner.root).to_contain_text("4 out of 4")
    found += barriers(learner.root)
    assert not found, "\n".join(found)


def screens_of(game):
    players = {"spinners": 8, "pinochle": 3, "train": 8}.get(game, 4)
    positions = list(random_positions(game, players, 3))
    for played in (positions[0], positions[len(positions) // 2], positions[-1]):
        board = dw.Board(played)
        yield send(board, "hint")
    yield send(board, "review")
    yield screen(dw.Board(positions[5], seats=[f"Player number {n}" for n in range(players)]))


@pytest.mark.parametrize("game", GAMES)
def test_a_boards_screens_in_light_dark_and_on_a_forced_white_page(visit, tmp_path, game):
    template, found = dw.Board(game)._page(), []
    pages = [visit("about:blank", **device) for device in (PHONE, ZOOMED)]
    for number, shown in enumerate(screens_of(game)):
        data = template.data | {"opening": shown | {"rewind": []}}
        file = replace(template, data=data).write(tmp_path / f"{number}.html")
        for page in pages:
            page.goto(file.as_uri())
            page.add_style_tag(content="html, body { background: #fff !important; color: #fff }")
            found += barriers(Mouse(page.locator(".dw")).root)
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_reader_is_told_the_table_the_hand_and_the_last_move(run, game):
    notebook = run(f'board = dw.Board("{game}", seed=2); board', **CALM)
    player = Keyboard(notebook.page.locator(".dw"))
    player.button("Hint").focus()
    for _ in range(3):
        player.any_move()
    last = player.root.locator(".dw-log li").first.text_content()
    spoken = player.root.locator("[aria-live]")
    expect(spoken).to_contain_text(last)
    summary = notebook.python("board._controller.screen()['scene']['table']['summary']")
    expect(spoken).to_contain_text(summary)
    expect(player.root.get_by_role("group", name=f"Table. {summary}")).to_be_visible()
    hand = player.root.get_by_role("group", name="Tiles in hand").get_by_role("button")
    assert hand.count() == notebook.python("len(board.match.round.hands[0])")
    assert barriers(player.root) == []
