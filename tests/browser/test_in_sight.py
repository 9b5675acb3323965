"""What a learner needs is on show, and nothing lies over it."""

from itertools import islice

import pytest
from playwright.sync_api import expect
from support.fit import CHROMEBOOK, page_showing
from support.games import random_positions
from support.player import Mouse
from support.screens import screen, send

import domino_widgets as dw

PHONE = {"width": 360, "height": 640, "reduced_motion": "reduce"}
IN_LAB = {"width": 934, "height": 513, "reduced_motion": "reduce"}
ON_TOP = """each => {
  const { left, top, width, height } = each.getBoundingClientRect();
  const seenAt = y => each.contains(document.elementFromPoint(left + width / 2, top + y));
  return seenAt(2) && seenAt(height - 2);
}"""
# How far the tag under or over an end reaches out of the table's window.
TAG_CUT_BY = """end => {
  const tag = getComputedStyle(end, "::after"), at = end.getBoundingClientRect();
  const pane = end.closest(".dw-pane").getBoundingClientRect(), size = parseFloat(tag.fontSize);
  const half = parseFloat(tag.width) / 2 + 0.4 * size;
  const tall = parseFloat(tag.height) + 0.3 * size + 1;
  const x = (at.left + at.right) / 2, top = "above" in end.dataset ? at.top - tall : at.bottom;
  const sideways = Math.max(pane.left - x + half, x + half - pane.right);
  return Math.max(sideways, pane.top - top, top + tall - pane.bottom);
}"""
WATCH = """root => { window.steps = [];
  new MutationObserver(() => root.matches("[data-replaying]") &&
  steps.push([".dw-prompt[data-tone=wrong]", ".dw-remark[data-tone=wrong]", ".dw-fold"]
    .map(part => !!root.querySelector(part)).join())
).observe(root, {childList: true, subtree: true}) }"""


def overlap(one, other):
    spans = (("x", "width"), ("y", "height"))
    return all(one[a] < other[a] + other[b] and other[a] < one[a] + one[b] for a, b in spans)


def test_a_tactics_wrong_move_is_called_wrong_at_every_step_of_a_line_that_stays_whole(
    visit, tmp_path
):
    card = dw.question("draw/tactic", seed=2)
    page = visit(dw.Quiz([card]).save_html(tmp_path / "a.html"), **PHONE)
    learner = Mouse(page.locator(".dw"), patient=True)
    expect(learner.root.locator(".dw-fold")).to_have_count(0)
    learner.root.evaluate(WATCH)
    learner.play(next(filter(card.refutation, map(str, card.position.legal_moves()))))
    assert set(page.evaluate("steps")) == {"true,true,false"}


@pytest.mark.parametrize(("size", "least"), [(CHROMEBOOK, 17), (PHONE, 10)])
def test_a_tactic_in_all_fives_leaves_the_felt_to_the_tiles(visit, tmp_path, size, least):
    card = dw.Quiz("fives/tactic", count=6, seed=3).questions[0]
    root = Mouse(visit(dw.Quiz([card]).save_html(tmp_path / "a.html"), **size).locator(".dw")).root
    expect(root.locator(".dw-tally")).to_have_count(0)
    words = """label => { const range = new Range(); range.selectNodeContents(label);
      return range.getBoundingClientRect().toJSON() }"""
    label = root.locator(".dw-label").evaluate(words)
    for tile in root.locator(".dw-piece").all():
        box = tile.bounding_box()
        assert min(box["width"], box["height"]) >= least
        assert not overlap(box, label)


@pytest.mark.parametrize(("game", "players"), [("draw", 4), ("spinners", 2), ("spinners", 4)])
def test_the_latest_round_is_in_sight_above_the_total(visit, tmp_path, game, players):
    match = dw.Match(game, seed=5, players=players, **{"target": 500} if game == "draw" else {})
    while len(match.rounds) < 7 or not match.round.is_over:
        moves = match.round.legal_moves()
        match = match.after(moves[0]) if moves else match.next_round()
    page = visit(page_showing(screen(dw.Board(match)), game, tmp_path / "a.html"), **IN_LAB)
    rows = Mouse(page.locator(".dw")).root.locator(".dw-sheet tr")
    rows.last.evaluate("row => row.closest('details').scrollIntoView({ block: 'end' })")
    for row in (rows.first, rows.nth(7), rows.last):
        page.wait_for_function(ON_TOP, arg=row.element_handle(), timeout=20_000)


def test_a_phone_shows_the_whole_of_what_a_double_is_owed(visit, tmp_path):
    positions = random_positions("spinners", seed=3, players=4)
    owing = [played for played in positions if played.turn == 0 and played.seen_by(0).waiting]
    page = visit("about:blank", **PHONE)
    assert len(owing) > 5
    for played in islice(owing, 12):
        shown = screen(dw.Board(played, language="es"))
        page.goto(page_showing(shown, "spinners", tmp_path / "a.html", language="es"))
        end = Mouse(page.locator(".dw")).root.locator(".dw-pane .dw-end[data-caption]")
        assert end.evaluate(TAG_CUT_BY) <= 0


def test_a_phone_shows_a_replays_note_with_its_move(visit, tmp_path):
    *_, ended = random_positions("draw", seed=1, players=4)
    replay = dw.Replay(ended, notes={1: "A fine lead."})
    reader = Mouse(visit(replay.save_html(tmp_path / "a.html"), **PHONE).locator(".dw"))
    reader.press("Next move")
    expect(reader.root.get_by_text("A fine lead.")).to_be_in_viewport(ratio=1)


def test_a_tick_is_clear_of_the_pips(visit, tmp_path):
    quiz = dw.Quiz([dw.question("pinochle/find-a-meld", seed=1)])
    learner = Mouse(visit(quiz.save_html(tmp_path / "a.html"), **PHONE).locator(".dw"))
    learner.root.locator(".dw-hand button").first.click()
    covered = "tile => tile.offsetHeight - parseFloat(getComputedStyle(tile, '::before').top)"
    assert learner.root.locator(".dw-picked").evaluate(covered) < 3


def test_a_name_is_not_cut_where_there_is_room(visit, tmp_path):
    quiz = dw.Quiz([dw.Question("Six and six?", 12)], hand_in=True)
    learner = Mouse(visit(quiz.save_html(tmp_path / "a.html"), **CHROMEBOOK).locator(".dw"))
    learner.sign("Diego Fernández Ruiz")
    assert learner.button("Not Diego Fernández Ruiz?").evaluate(
        "b => b.scrollWidth <= b.clientWidth"
    )
    learner.page.set_viewport_size({"width": 360, "height": 640})
    expect(learner.root).not_to_have_attribute("data-beside", "")
    expect(learner.button("Not Diego Fernández Ruiz?")).to_be_in_viewport(ratio=1)


def test_a_step_on_its_own_says_when_to_go_on(visit, tmp_path):
    page = visit(dw.Lesson("draw", step=1).save_html(tmp_path / "a.html"))
    learner = Mouse(page.locator(".dw"))
    expect(learner.root).not_to_contain_text("Go on to the next")
    learner.play("2-2")
    expect(learner.root).to_contain_text("This step is done. Go on to the next one.")


@pytest.mark.parametrize("players", [3, 4])
def test_a_reviews_steppers_stay_in_sight_on_a_phone(visit, tmp_path, players):
    *_, ended = random_positions("draw", seed=7, players=players)
    page = visit(
        page_showing(send(dw.Board(ended), "review"), "draw", tmp_path / "a.html"), **PHONE
    )
    player = Mouse(page.locator(".dw"))
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert page.evaluate("scrollY") > 100
    for label in ("Earlier", "Later"):
        assert player.button(label).evaluate(ON_TOP)


@pytest.mark.parametrize(("game", "players"), [("draw", 2), ("draw", 4), ("spinners", 6)])
def test_a_score_sheet_opens_in_sight_under_its_label(visit, tmp_path, game, players):
    mine = [each for each in random_positions(game, seed=7, players=players) if each.turn == 0]
    page = visit(page_showing(screen(dw.Board(mine[1])), game, tmp_path / "a.html"), **PHONE)
    sheet = Mouse(page.locator(".dw")).root.locator(".dw-sheet")
    label = sheet.locator("summary")
    corner = """each => { const { right, top } = each.getBoundingClientRect();
      return [right, top + scrollY] }"""
    before = label.evaluate(corner)
    label.click()
    expect(sheet.locator("table")).to_be_visible()
    expect(sheet).to_be_in_viewport(ratio=0.99)
    assert label.evaluate(corner) == pytest.approx(before, abs=1)


def test_after_a_wrong_move_is_played_out_the_whole_position_is_in_sight(visit, tmp_path):
    quiz = dw.Quiz("draw/tactic", count=2, seed=1)
    learner = Mouse(visit(quiz.save_html(tmp_path / "a.html"), **PHONE).locator(".dw"))
    learner.play("1-2 left")
    expect(learner.root.locator(".dw-felt")).to_be_in_viewport(ratio=0.99)
    expect(learner.prompt).to_have_text("Not that move. See why below.")
    learner.press("Hint")
    expect(learner.remark).to_be_in_viewport(ratio=1)
