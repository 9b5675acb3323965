"""A board answers from its table until Python takes over, and nothing on the page tells which."""

import shutil

import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.packages import PYODIDE
from support.player import Mouse
from support.site import serving_folder

import domino_widgets as dw
from domino_widgets.publish import head_start, runtime
from domino_widgets.publish.page import script_tag

pytestmark = pytest.mark.usefixtures("with_head_start")
START = dw.position("draw", line="5-4 4-4", hands=["1-5 2-3 0-4 0-0", "1-2 6-6 3-6"])
STORED = (
    "Object.values(localStorage).filter((text) => text[0] === '{').map((text) => JSON.parse(text))"
)


@pytest.fixture
def page(browser):
    """Its requests to the CDN wait in `held`."""
    page = new_page(browser, reduced_motion="reduce")
    page.held = []
    page.route(f"{runtime.CDN}*", lambda route: page.held.append(route))
    yield page
    page.context.close()
    assert not page.errors


def let_python_in(page):
    def serve(route):
        route.fulfill(path=PYODIDE / route.request.url.removeprefix(runtime.CDN))

    page.route(f"{runtime.CDN}*", serve)
    for route in page.held:
        serve(route)


def shown_after(page, steps):
    """The whole widget, tag by tag, and all that is stored, after each step."""
    player, shown = Mouse(page.locator(".dw")), []
    for step in steps:
        if step == "reload":
            page.reload()
        elif step in ("English", "Español"):
            page.get_by_role("button", name=step).press("Enter")
            expect(player.button("Hint" if step == "English" else "Pista")).to_be_visible()
        elif step[0].isdigit():
            player.tile(step).press("Enter")
        else:
            player.root.locator(f"[data-action={step}]").press("Enter")
        player.settle()
        shown.append((step, player.root.inner_html().split("<"), page.evaluate(STORED)))
    return shown


def test_the_table_and_python_give_the_same_screens(page, visit, tmp_path, monkeypatch):
    from_the_table = ["0-0", "hint", "Español", "hint", "1-5", "0-0", "English", "reload"]
    from_the_table += ["2-3", "undo", "undo", "level", "level", "level", "hint"]
    # The table has no hint after a move, so Python takes over there.
    from_python = ["1-5", "hint", "hint", "Español", "2-3", "undo"]
    board = dw.Board(START)
    page.goto(board.save_html(tmp_path / "table.html", languages=["en", "es"]).as_uri())
    shown = shown_after(page, from_the_table)
    let_python_in(page)
    shown += shown_after(page, from_python)

    monkeypatch.setattr(head_start, "BUDGET", 0)
    file = board.save_html(tmp_path / "python.html", runtime=PYODIDE, languages=["en", "es"])
    expected = shown_after(visit(file, reduced_motion="reduce"), from_the_table + from_python)
    for ours, pythons in zip(shown, expected, strict=True):
        assert ours == pythons


@pytest.mark.core
def test_a_short_round_is_played_with_no_python_which_is_missed_only_after_it(visit, tmp_path):
    page = visit(dw.Board("block", players=4, seed=2).save_html(tmp_path / "board.html"))
    player = Mouse(page.locator(".dw"))
    player.any_move()
    hand = player.pieces("hand")
    page.reload()
    assert player.pieces("hand") == hand
    while not player.button("Next round").count():
        expect(player.prompt).not_to_contain_text("could not")
        player.any_move()
    player.press("Next round")
    expect(player.root).to_contain_text("could not be downloaded")


def test_a_move_overtakes_a_hint_that_waits_and_an_expert_answers_once_it_can(page, tmp_path):
    page.goto(dw.Board(START).save_html(tmp_path / "board.html").as_uri())
    player, log = Mouse(page.locator(".dw")), page.locator(".dw-log")
    player.play("1-5")
    player.button("Hint").click()
    assert player.root.get_attribute("data-busy") is None
    expect(player.prompt).to_contain_text("Python is loading")
    player.tile("2-3").click()
    expect(log).to_contain_text("You played 2-3")
    expect(player.prompt).not_to_contain_text("Python is loading")
    for label in ("Undo", "Undo", "Level: medium"):
        player.settle()
        player.button(label).press("Enter")
    player.tile("1-5").click()
    expect(log).to_contain_text("You played 1-5")
    expect(page.locator(".dw-loading")).to_be_visible()
    assert "Bot played" not in log.inner_text()
    expect(player.prompt).to_contain_text("Python is loading")
    expect(page.locator("[aria-live]")).to_contain_text("Python is loading")
    page.reload()
    expect(player.prompt).to_contain_text("Python is loading")
    let_python_in(page)
    expect(log).to_contain_text("Bot played 1-2", timeout=120_000)
    expect(player.prompt).not_to_contain_text("Python is loading")


def test_a_move_that_waits_glows_in_the_hand_and_can_be_changed(page, tmp_path, monkeypatch):
    monkeypatch.setattr(head_start, "BUDGET", 0)
    page.goto(dw.Board(START).save_html(tmp_path / "a.html", languages=["en", "es"]).as_uri())
    player, lit = Mouse(page.locator(".dw")), page.locator(".dw-hand .dw-spotlit")
    for tile in ("1-5", "0-4"):
        player.tile(tile).click()
        expect(lit).to_have_attribute("data-piece", tile)
        expect(player.prompt).to_contain_text("This move will be made")
        assert player.root.get_attribute("data-busy") is None
    page.get_by_role("button", name="Español").click()
    expect(player.prompt).to_contain_text("Esta jugada se hará")
    expect(lit).to_have_attribute("data-piece", "0-4")
    let_python_in(page)
    expect(page.locator(".dw-log")).to_contain_text("Jugaste la 0-4", timeout=120_000)
    assert "1-5" in player.pieces("hand")
    expect(lit).to_have_count(0)


@pytest.mark.parametrize(
    "click", ["[data-action=undo]", "[data-action=hint]", "[data-piece='4-5']"]
)
def test_a_move_that_waits_gives_way_to_the_next_click(page, tmp_path, monkeypatch, click):
    monkeypatch.setattr(head_start, "BUDGET", 0)
    start = dw.position("draw", line="5-6 6-3", hands=["3-3 4-5 1-5 0-0", "3-4 2-2 1-1"])
    board = dw.Board(start)
    board.play("3-3")
    page.goto(board.save_html(tmp_path / "a.html").as_uri())
    player = Mouse(page.locator(".dw"))
    player.tile("1-5").click()
    expect(player.prompt).to_contain_text("This move will be made")
    player.root.locator(f"button{click}").click()
    expect(player.tile("1-5")).not_to_contain_class("dw-spotlit")
    let_python_in(page)
    expect(page.locator(".dw-loading")).to_have_count(0, timeout=120_000)
    # Python takes clicks in order, so it is done with any earlier one.
    player.press("Level: medium")
    expect(player.button("Level: hard")).to_be_visible()
    assert sorted(player.pieces("hand")) == ["0-0", "1-5", "4-5"]


def test_each_level_that_waits_outlasts_a_move_and_a_change_of_language(page, tmp_path):
    page.goto(dw.Board(START).save_html(tmp_path / "a.html", languages=["en", "es"]).as_uri())
    player = Mouse(page.locator(".dw"))
    player.play("1-5")
    for _ in range(2):
        player.button("Level: medium").press("Enter")
    player.tile("2-3").click()
    expect(page.locator(".dw-log")).to_contain_text("You played 2-3")
    expect(player.prompt).to_contain_text("The level will change")
    page.get_by_role("button", name="Español").click()
    expect(player.prompt).to_contain_text("El nivel cambiará")
    let_python_in(page)
    expect(player.button("Nivel: fácil")).to_be_visible(timeout=120_000)
    assert "2-3" in player.pieces("table")


def test_each_module_on_a_page_keeps_its_own_place(page, tmp_path):
    dw.Board(START, hints=False).save_module(tmp_path / "board.mjs")
    (tmp_path / "page.html").write_text(f"<body>{script_tag('board.mjs') * 2}")
    with serving_folder(tmp_path) as (address, _):
        page.goto(f"{address}/page.html")
        one, two = (Mouse(page.frame_locator("iframe").nth(n).locator(".dw")) for n in (0, 1))
        one.play("1-5")
        two.play("0-4")
        page.reload()
        one.settle()
        one.play("2-3")
        assert sorted(one.pieces("hand")) == ["0-0", "0-4"]
        assert sorted(two.pieces("hand")) == ["0-0", "1-5", "2-3"]


def test_a_game_kept_from_another_shuffle_is_left_to_python(page, tmp_path):
    def export():
        return dw.Course("Unit", [dw.Board("block", hints=False)]).save_site(tmp_path)

    page.goto(export().as_uri())
    page.get_by_role("link", name="Start").first.click()
    player = Mouse(page.locator(".dw"))
    player.any_move()
    hand = player.pieces("hand")
    export()
    page.reload()
    assert player.pieces("hand") == hand
    player.button("Undo").click()
    expect(player.prompt).to_contain_text("Python is loading")


def test_a_file_that_was_changed_on_its_way_is_never_run(visit, tmp_path, monkeypatch):
    cdn = shutil.copytree(PYODIDE, tmp_path / "cdn")
    with (cdn / "pyodide.mjs").open("a") as loader:
        loader.write("\n// It would still work.")
    with serving_folder(tmp_path) as (address, sent):
        monkeypatch.setattr(runtime, "CDN", f"{address}/cdn/")
        dw.Board(START, hints=False).save_html(tmp_path / "board.html")
        player = Mouse(visit(f"{address}/board.html").locator(".dw"))
        player.press("New game")
        expect(player.prompt).to_contain_text("changed on its way")
        assert "/cdn/pyodide.mjs" in sent
        shutil.copy(PYODIDE / "pyodide.mjs", cdn)
        player.button("New game").press("Enter")
        expect(player.prompt).to_contain_text("Python is loading")
        expect(player.page.locator(".dw-loading")).to_have_count(0, timeout=120_000)
        expect(player.prompt).not_to_contain_text("changed on its way")
