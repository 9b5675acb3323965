"""Exported modules: under MyST's contract, from a script tag, and in a site built by MkDocs."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect
from support.lab import new_page
from support.packages import PYODIDE
from support.player import Keyboard, Mouse
from support.site import STRICT_POLICY, serving_folder, with_advice

import domino_widgets as dw
from domino_widgets.cli import main
from domino_widgets.publish.page import script_tag
from domino_widgets.publish.runtime import CDN, SCRIPT_NAME

START = dw.position("draw", line="5-4 4-4", hands=["1-5 4-6 0-0", "1-2 6-6"])
# As MyST's theme does it: each widget has a shadow root, a page is turned with no reload, and
# the dark theme is a class. Its model throws on most calls, and this one on all.
BOOK = """<!doctype html><title>Book</title>
<style>html.dark { background: #1c1917; color: oklch(0.87 0.005 56) }</style>
<button>Before</button><article></article>
<script type="module">
const model = new Proxy({}, { get() { throw new Error("The model was used."); } });
const article = document.querySelector("article");
let cleanUps = [];
window.turnTo = async (files) => {
  for (const cleanUp of cleanUps) await cleanUp();
  window.leftBehind = [...article.children].some((each) => each.shadowRoot.querySelector("div *"));
  article.replaceChildren();
  cleanUps = await Promise.all(files.map(async (file) => {
    const root = article.appendChild(document.createElement("div"));
    const widget = (await import(`/${file}`)).default;
    await widget.initialize?.({ model });
    const el = root.attachShadow({ mode: "open" }).appendChild(document.createElement("div"));
    return widget.render({ model, el });
  }));
};
addEventListener("keydown", ({ key }) => key === "Tab" || (window.heard = key));
</script>"""


@pytest.fixture
def page(browser):
    page = new_page(browser, reduced_motion="reduce")
    yield page
    page.context.close()
    assert not page.errors


@pytest.fixture
def site(tmp_path):
    (tmp_path / "book.html").write_text(BOOK)
    with serving_folder(tmp_path) as served:
        yield served


def views_in(page, count):
    expect(page.locator("iframe")).to_have_count(count)
    return [page.frame_locator("iframe").nth(number).locator(".dw") for number in range(count)]


def turn_to(page, *files):
    page.evaluate("files => turnTo(files)", files)
    assert not page.evaluate("leftBehind")
    return views_in(page, len(files))


def drag(player, tile):
    player.root.scroll_into_view_if_needed()
    player.tile(tile).drag_to(player.root.locator(".dw-table"), steps=5)
    player.settle()


def test_in_shadow_roots_the_keys_dialogs_dragging_themes_and_progress_work(page, site, tmp_path):
    dw.Lesson("draw").save_module(tmp_path / "lesson.mjs", languages=["en", "es"])
    dw.Quiz([dw.Question("Six and six?", 12)], mode="test").save_module(tmp_path / "test.mjs")
    dw.Replay(START.after("1-5"), title="One move").save_module(tmp_path / "replay.mjs")
    files = "test.mjs", "lesson.mjs", "lesson.mjs", "replay.mjs"
    page.goto(f"{site[0]}/book.html")
    test, _, twin, replay = turn_to(page, *files)
    expect(replay).to_contain_text("One move")

    pupil = Keyboard(test)
    page.get_by_role("button", name="Before").focus()
    page.keyboard.press("Tab")
    expect(test.locator(":focus")).to_have_count(1)
    pupil.answer("12")
    pupil.press("Finish")
    pupil.press("End the test")
    expect(pupil.dialog.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Escape")
    expect(pupil.button("End the test")).to_be_focused()
    pupil.confirm("End the test")
    expect(test).to_contain_text("1 out of 1")
    assert page.evaluate("window.heard") is None

    drag(Mouse(twin), "2-2")
    Mouse(twin).expect_remark("right", "")
    expect(twin).to_have_css("background-color", "rgb(251, 248, 241)")
    page.evaluate("document.documentElement.classList.add('dark')")
    expect(twin).to_have_css("background-color", "rgb(29, 33, 37)")
    page.frame_locator("iframe").nth(1).get_by_role("button", name="Español").click()
    expect(views_in(page, 4)[1]).to_contain_text("Paso 1")

    page.reload()
    test, lesson, twin, _ = turn_to(page, *files)
    expect(test).to_contain_text("1 out of 1")
    assert [Mouse(each).pieces("table") for each in (lesson, twin)] == [[], ["2-2"]]
    slack = "frame => frame.clientHeight - frame.contentDocument.body.offsetHeight"
    assert all(abs(frame.evaluate(slack)) <= 1 for frame in page.locator("iframe").all())


def test_widgets_share_one_python_that_outlives_the_one_that_began_it(page, site, tmp_path):
    dw.Board(START).save_module(tmp_path / "draw.mjs")
    dw.Board("fives", seed=1, language="es").save_module(tmp_path / "fives.mjs")
    dw.Practice("block", seed=1).save_module(tmp_path / "practice.mjs")
    # So that nothing loads until it is asked to, and the order is known.
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")
    page.goto(f"{site[0]}/book.html")
    offline = Mouse(turn_to(page, "draw.mjs")[0])
    offline.play("1-5")
    expect(offline.prompt).to_contain_text("Check your connection")
    assert sorted(offline.pieces("table")) == ["4-4", "4-5"]

    page.route(f"{CDN}*", lambda route: None)
    first, draw, *_ = turn_to(page, "draw.mjs", "draw.mjs", "fives.mjs", "practice.mjs")
    with page.expect_request(f"{CDN}pyodide-lock.json"):
        Mouse(first).tile("1-5").click()
    Mouse(draw).tile("1-5").click()
    fetched = []

    def serve(route):
        fetched.append(route.request.url.removeprefix(CDN))
        route.fulfill(path=PYODIDE / fetched[-1])

    # The first board is taken away in the middle of its download.
    page.route(f"{CDN}*", serve)
    page.locator("iframe").first.evaluate("frame => frame.remove()")
    draw, fives, practice = map(Mouse, views_in(page, 3))
    expect(draw.root.locator(".dw-log")).to_contain_text("Bot played 1-2", timeout=120_000)
    fives.any_move()
    expect(fives.root.locator(".dw-log")).to_contain_text("Saliste con")
    practice.press("Start")
    expect(practice.button("Start")).to_have_count(0, timeout=120_000)
    expect(practice.root).to_contain_text("Question 1")
    draw.play("4-6")
    assert "4-6" in draw.pieces("table")
    assert (len(page.workers), len(fetched)) == (1, len(set(fetched)))
    with page.workers[0].expect_event("close"):
        turn_to(page)


@pytest.mark.core
def test_each_script_tag_shows_its_own_module_where_it_stands(page, site, tmp_path):
    for folder in ("a", "b"):
        card = dw.Question(f"Quiz {folder}: is `</script>` text?", 1)
        dw.Quiz([card]).save_module(tmp_path / folder / "quiz.mjs")
    a, b = script_tag("a/quiz.mjs"), script_tag("b/quiz.mjs")
    (tmp_path / "page.html").write_text(f"<head>{b}</head><body>{a}<p>Between</p>{a}</body>")
    page.goto(f"{site[0]}/page.html")
    for view, folder in zip(views_in(page, 3), "aab", strict=True):
        expect(view).to_contain_text(f"Quiz {folder}: is </script> text?")
    page.evaluate("tag => { document.body.innerHTML = tag; }", a)
    expect(views_in(page, 1)[0]).to_contain_text("Quiz a")


def test_a_strict_site_is_told_what_a_module_needs_and_that_is_enough(page, tmp_path):
    dw.Board(START).save_module(tmp_path / "board.mjs", runtime=PYODIDE)
    (tmp_path / "page.html").write_text(script_tag("board.mjs"))
    with serving_folder(tmp_path, STRICT_POLICY) as (address, _):
        page.goto(f"{address}/page.html")
        player = Mouse(views_in(page, 1)[0])
        expect(player.prompt).to_contain_text("must allow")
        advice = player.prompt.inner_text()
    with serving_folder(tmp_path, with_advice(STRICT_POLICY, advice)) as (address, _):
        page.goto(f"{address}/page.html")
        Mouse(views_in(page, 1)[0]).play("1-5")
        assert "1-2" in player.pieces("table")


@pytest.mark.hosts
def test_what_the_command_prints_works_on_every_page_of_an_mkdocs_site(page, tmp_path, capsys):
    docs = tmp_path / "docs"
    (docs / "term").mkdir(parents=True)
    (tmp_path / "mkdocs.yml").write_text("site_name: Maths\nsite_url: https://example.org/maths/\n")
    board = ["board", "draw", "--seed", "7", "--format", "module", "--runtime", str(PYODIDE)]
    assert main(["export", *board, "-o", str(docs / "board.mjs")]) == 0
    assert main(["export", "lesson", "draw", "-o", str(docs / "lesson.html")]) == 0
    printed = capsys.readouterr().out.replace("\n", "\n\n")
    for name in ("index.md", "week1.md", "term/week2.md"):
        (docs / name).write_text(f"# Dominoes\n\n{printed}")
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-q", "-d", "www/maths"]
    subprocess.run(command, cwd=tmp_path, check=True)
    with serving_folder(tmp_path / "www") as (address, sent):
        for path in ("", "week1/", "term/week2/"):
            page.goto(f"{address}/maths/{path}")
            board, lesson = map(Mouse, views_in(page, 2))
            expect(lesson.root).to_contain_text("Step 1")
        lesson.play("2-2")
        lesson.expect_remark("right", "")
        board.any_move()
        expect(board.root.locator(".dw-log")).to_contain_text("You ")
    assert f"/maths/{SCRIPT_NAME}" in sent
    # The theme's own script needs a highlighter from a CDN.
    page.errors[:] = [error for error in page.errors if "hljs" not in error]
