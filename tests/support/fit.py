"""Whether a view fits its window, and screens to try that on."""

from dataclasses import replace
from functools import partial

import domino_widgets as dw
from support.games import random_positions
from support.screens import screen, send

CHROMEBOOK = {"width": 1366, "height": 650, "reduced_motion": "reduce"}
PROJECTOR = {"width": 1920, "height": 1080, "reduced_motion": "reduce"}
# The fewest and the most players, and the largest set.
TABLES = {
    "draw": [{"players": 2}, {"players": 4}, {"players": 2, "highest": 9}],
    "block": [{"players": 2}, {"players": 4}],
    "fives": [{"players": 2}, {"players": 4}],
    "spinners": [{"players": 2}, {"players": 8}],
    "pinochle": [{"players": 3}],
    "train": [{"players": 8}],
}
_MISFITS = """(root, smallestText) => {
  const faults = [], name = each => each.outerHTML.slice(0, 110);
  const box = each => each.getBoundingClientRect();
  const all = selector => [...root.querySelectorAll(selector)].filter(each => box(each).width);
  const within = (a, b) =>
    Math.max(b.top - a.top, a.bottom - b.bottom, b.left - a.left, a.right - b.right) <= 2;
  const notebook = root.closest(".jp-WindowedPanel-outer"), page = document.documentElement;
  const tallest = notebook ? notebook.clientHeight : innerHeight;
  if (box(root).height > tallest) faults.push(`${box(root).height} px tall, in ${tallest}`);
  if (!notebook && (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth))
    faults.push("the page scrolls");
  const needed = "button, input, .dw-tile, .dw-piece, .dw-prompt, .dw-prose, .dw-outcome, .dw-sum";
  for (const each of all(`:is(${needed}):not(.dw-scrolls *)`)) {
    const home = each.closest(".dw-pane, .dw-felt") ?? root;
    if (!within(box(each), box(home))) faults.push(`cut off: ${name(each)}`);
  }
  for (const each of all(".dw-piece:not(.dw-scrolls *)"))
    if (!within(box(each), box(each.closest(".dw-stage")))) faults.push(`astray: ${name(each)}`);
  for (const each of all(".dw-prompt, .dw-prose, .dw-button, .dw-ending")) {
    const size = parseFloat(getComputedStyle(each).fontSize);
    if (size < smallestText) faults.push(`${size} px text: ${name(each)}`);
  }
  return faults;
}"""


def misfits(root, smallest_text=11.5):
    return root.evaluate(_MISFITS, smallest_text)


def board_screens(game, options, seed=3, language="en"):
    """A board's named screens: early and late, with a hint, finished, and in review."""
    board = partial(dw.Board, language=language)
    positions = list(random_positions(game, seed=seed, **options))
    mine = [played for played in positions if played.turn == 0]
    yield "deal", screen(board(mine[0]))
    yield "fullest hand", screen(board(max(mine, key=lambda played: len(played.hands[0]))))
    yield "late hint", send(board(mine[-1]), "hint")
    names = [f"Maximiliana {number}" for number in range(options["players"])]
    yield "hot seat", screen(board(positions[len(positions) // 2], seats=names))
    finished = board(positions[-1])
    yield "result", screen(finished)
    yield "review", send(finished, "review")


def page_showing(shown, game, path, present=False, language="en"):
    """An exported board that opens on this screen."""
    template = dw.Board(game, present=present, language=language)._page()
    rules = template.by_language[language]["opening"]["rules"]
    opening = {language: {"opening": shown | {"rewind": [], "rules": rules}}}
    return replace(template, by_language=opening).write(path).as_uri()
