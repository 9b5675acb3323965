"""Every screen fits a Chromebook's window, holds still, and grows for a projector."""

import pytest
from playwright.sync_api import expect
from support.fit import CHROMEBOOK, PROJECTOR, TABLES, board_screens, misfits, page_showing
from support.games import GAMES, random_positions
from support.lab import new_page
from support.player import Mouse
from support.screens import screen
from support.suites import represented_by
from support.walkthroughs import take_lesson

import domino_widgets as dw

# This leaves a page the room that a widget has in Lab on a Chromebook, with the side bar open.
AS_IN_LAB = CHROMEBOOK | {"width": 973, "height": 552}
PHONE = CHROMEBOOK | {"width": 360, "height": 740}
WINDOWS = {"a Chromebook": CHROMEBOOK, "as in Lab": AS_IN_LAB}
# Every game, and in the smaller room the two whose cards are fullest.
CARD_CASES = [(game, "a Chromebook") for game in GAMES]
CARD_CASES += [(game, "as in Lab") for game in ("spinners", "pinochle")]


@pytest.mark.parametrize("case", represented_by(("block", "a Chromebook"), CARD_CASES), ids=str)
def test_every_step_of_a_lesson_fits(visit, tmp_path, case):
    game, window = case
    page = visit(dw.Lesson(game).save_html(tmp_path / "a.html"), **WINDOWS[window])
    learner, found, corners = Mouse(page.locator(".dw")), [], set()

    def look():
        while (hint := learner.root.locator("[data-action=hint]:not([aria-disabled])")).count():
            learner.use(hint)
            learner.page.mouse.move(0, 0)
        found.extend(misfits(learner.root))
        onward = learner.root.locator(".dw-reply [data-action=go]").last.bounding_box()
        corners.add((round(onward["x"] + onward["width"]), round(onward["y"])))

    take_lesson(learner, game, look)
    assert not found + misfits(learner.root)
    assert len(corners) == 1


def a_wrong_answer(card):
    if card.choices:
        return next(choice for choice in card.choices if choice != card.solution)
    return card.solution + 1 if isinstance(card.solution, int) else None


@pytest.mark.parametrize("case", CARD_CASES, ids=str)
def test_a_question_on_every_topic_fits_before_and_after_it_is_answered(visit, tmp_path, case):
    game, window = case
    topics = [topic for topic in dw.topics() if topic.startswith(f"{game}/")]
    quiz = dw.Quiz(topics, seed=1, variants=1)
    page = visit(quiz.save_html(tmp_path / "a.html"), **WINDOWS[window])
    learner, found = Mouse(page.locator(".dw")), []
    for card in quiz.questions:
        for answer in (a_wrong_answer(card), card.solution):
            found += [f"{card.topic}: {fault}" for fault in misfits(learner.root)]
            if answer is not None:
                learner.give(card, answer)
        found += [f"{card.topic}: {fault}" for fault in misfits(learner.root)]
        learner.use(learner.root.locator(".dw-reply .dw-primary"))
    expect(learner.root).to_contain_text("You scored")
    assert not found + misfits(learner.root)


def test_every_page_of_a_long_test_fits(visit, tmp_path):
    quiz = dw.Quiz("draw/new-end", count=20, mode="test", hand_in=True, variants=1)
    learner = Mouse(visit(quiz.save_html(tmp_path / "a.html"), **AS_IN_LAB).locator(".dw"))
    found = misfits(learner.root)
    learner.sign("Maximiliana Wolfeschlegelsteinhausen")
    found += misfits(learner.root)
    learner.use(learner.root.locator(".dw-step").last)
    learner.press("Finish")
    found += misfits(learner.root)
    learner.hand_in()
    assert not found + misfits(learner.root)


@pytest.mark.parametrize("game", GAMES)
def test_a_boards_play_result_and_review_fit(visit, tmp_path, game):
    pages, found = [visit("about:blank", **window) for window in WINDOWS.values()], []
    for options in TABLES[game]:
        for name, shown in board_screens(game, options):
            address = page_showing(shown, game, tmp_path / f"{len(found)}{name}.html")
            for page in pages:
                page.goto(address)
                root = Mouse(page.locator(".dw")).root
                found += [f"{options}, {name}: {fault}" for fault in misfits(root)]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("game", ["draw", "fives", "spinners"])
def test_no_button_moves_as_the_table_grows(visit, tmp_path, game):
    turns = [played for played in random_positions(game, 4, 3) if played.turn == 0]
    boxes = "all => JSON.stringify(all.map(each => each.getBoundingClientRect()))"
    for window in (AS_IN_LAB, PHONE):
        page, places = visit("about:blank", **window), set()
        for number, played in enumerate(turns[2::2]):
            page.goto(page_showing(screen(dw.Board(played)), game, tmp_path / f"{number}.html"))
            buttons = Mouse(page.locator(".dw")).root.locator(".dw-side .dw-button")
            assert buttons.count() == 2
            places.add(buttons.evaluate_all(boxes))
        assert len(places) == 1


def test_a_tile_that_rises_as_it_is_picked_does_not_shrink_the_table(visit, tmp_path):
    file = dw.Board("pinochle", seed=7, hints=False).save_html(tmp_path / "board.html")
    player = Mouse(visit(file, **CHROMEBOOK | {"reduced_motion": "no-preference"}).locator(".dw"))
    before = player.root.locator(".dw-others").bounding_box()
    player.tile("1-2").evaluate("tile => tile.click()")
    expect(player.root.locator(".dw-picked")).to_have_count(1)
    assert player.root.locator(".dw-others").bounding_box() == before


def test_words_too_long_for_the_panel_make_the_view_taller_and_are_not_cut_off(visit, tmp_path):
    question = dw.Question("Many words. " * 300, 7, position=dw.deal("draw", seed=1))
    page = visit(dw.Quiz([question]).save_html(tmp_path / "a.html"), **CHROMEBOOK)
    found = misfits(Mouse(page.locator(".dw")).root)
    assert "the page scrolls" in found
    assert not [fault for fault in found if "cut off" in fault or "text" in fault]


def test_an_exported_board_grows_and_shrinks_with_its_window(visit, tmp_path):
    page = visit(dw.Board("draw", seed=1).save_html(tmp_path / "a.html"), **CHROMEBOOK)
    tile = Mouse(page.locator(".dw")).root.locator(".dw-hand .dw-tile").first
    small = tile.bounding_box()["height"]
    page.set_viewport_size({"width": 1920, "height": 1080})
    page.wait_for_function("document.querySelector('.dw').offsetHeight > 1000")
    assert page.locator(".dw").bounding_box()["width"] > 1800
    assert tile.bounding_box()["height"] > 1.6 * small
    page.set_viewport_size({"width": 1366, "height": 650})
    page.wait_for_function("document.querySelector('.dw').offsetHeight < 650")
    assert not misfits(page.locator(".dw"))


def test_each_widget_fits_what_lab_shows_of_a_notebook(browser, server):
    cells = 'dw.Lesson("draw", 7)', 'dw.Quiz("pinochle", seed=1)', 'dw.Board("spinners", players=8)'
    name = server.write("import domino_widgets as dw", *cells)
    notebook = server.open(new_page(browser, **CHROMEBOOK), name)
    notebook.run_all()
    for number in range(len(cells)):
        notebook.page.evaluate(
            "n => jupyterapp.shell.currentWidget.content.scrollToItem(n, 'end')", number + 1
        )
        root = Mouse(notebook.page.locator(".jp-Cell").nth(number + 1).locator(".dw")).root
        expect(root).to_have_attribute("data-beside", "")
        assert not misfits(root)
        assert root.bounding_box()["height"] > 480
    # The board's styles came last, and must not undo the quiz's.
    expect(notebook.page.locator(".dw-step").first).to_have_css("border-top-width", "1px")
    notebook.close()


def test_a_wrong_try_puts_no_other_button_where_hint_was(visit, tmp_path):
    card = dw.Question("Pips?", 7, position=dw.deal("draw", seed=1), hints=["Count.", "Add."])
    page = visit(dw.Quiz([card, card, card]).save_html(tmp_path / "a.html"), **AS_IN_LAB)
    learner = Mouse(page.locator(".dw"))
    learner.press("Skip")
    before = learner.button("Hint").bounding_box()
    learner.answer("8")
    expect(learner.button("Show the solution")).to_be_visible()
    assert learner.button("Hint").bounding_box() == before


def test_a_presented_question_reads_from_afar_and_is_revealed_when_asked(visit, tmp_path):
    quiz = dw.Quiz("draw/who-leads", count=2, seed=1, present=True)
    teacher = Mouse(visit(quiz.save_html(tmp_path / "a.html"), **PROJECTOR).locator(".dw"))
    assert not misfits(teacher.root, smallest_text=27)
    expect(teacher.root.locator("[data-state=right]")).to_have_count(0)
    teacher.press("Reveal the answer")
    expect(teacher.root.locator(".dw-choice[data-state=right]")).to_have_text(
        quiz.questions[0].solution
    )
    assert not misfits(teacher.root, smallest_text=24)


def test_full_screen_presents_a_live_quiz_and_warns_before_a_point_is_given_up(run):
    notebook = run('quiz = dw.Quiz("draw/who-leads", count=2, seed=1); quiz')
    teacher = Mouse(notebook.page.locator(".dw"))
    before = teacher.root.bounding_box()
    expect(teacher.button("Reveal the answer")).to_have_count(0)
    teacher.press("Full screen")
    expect(teacher.root).to_have_attribute("data-presenting", "")
    assert teacher.root.bounding_box()["width"] == notebook.page.evaluate("innerWidth")
    teacher.confirm("Reveal the answer")
    expect(teacher.root.locator(".dw-choice[data-state=right]")).to_have_count(1)
    assert notebook.python("quiz.score") == 0
    teacher.press("Leave full screen")
    expect(teacher.root).not_to_have_attribute("data-presenting", "")
    assert teacher.root.bounding_box()["height"] == before["height"]
