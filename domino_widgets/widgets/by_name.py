"""Making pages from names and files, as the command line and the Sphinx directive do."""

import re
from collections.abc import Iterable
from html import escape
from pathlib import Path
from typing import Any

from ..core.errors import SetupError, located, quoted
from ..core.tiles import Tiles
from ..drawing.picture import image_tag, tiles_picture
from ..play.dealing import deal
from ..play.match import Match
from ..publish.board_page import board_page
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..registry import built_in_names, game_named, game_names
from ..storage.files import read_file, write_file
from .board import Board
from .decks import Lesson, Quiz

KINDS = ("board", "lesson", "quiz")
_INDEX = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Learn dominoes</title>
<link rel="icon" href="data:,">
<style>
body {{ margin: 0; background: #0f4539; color: #f4f1e6; font: 18px/1.45 system-ui, sans-serif }}
main {{ max-width: 62em; margin: auto; padding: 1em }}
div {{ display: grid; gap: 1em; grid-template-columns: repeat(auto-fill, minmax(16em, 1fr)) }}
section {{ padding: 1em; border-radius: 14px; background: #fbf8f1; color: #22262e }}
h2 {{ margin: .5em 0 }}
img {{ box-sizing: border-box; width: 100%; height: 6em; padding: .8em; border-radius: 8px;
  background: #14574a; object-fit: contain }}
a {{ display: inline-block; padding: .4em .9em; border-radius: .5em; background: #14695a;
  color: #fff; font-weight: 600; text-decoration: none }}
</style>
<main>
<h1>Learn dominoes</h1>
<p>Choose a game. Learn it by making moves, check yourself with the quiz, then play a match.</p>
<div>{sections}</div>
</main>
</html>
"""


def keywords_of(settings: Iterable[str]) -> dict[str, Any]:
    """Python keywords from texts such as `target=30` and `hints=false`."""
    keywords: dict[str, Any] = {}
    for setting in settings:
        name, equals, text = setting.partition("=")
        if not equals:
            raise SetupError(f"Write each option like target=30, not {quoted(setting)}.")
        name = name.strip().replace("-", "_")
        value: object = int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text
        value = {"true": True, "false": False}.get(text.lower(), value)
        keywords[name] = text if name == "title" else value
    return keywords


def file_named(source: str, folder: Path) -> Path | None:
    """The file that `source` names. A game's or a topic's name has no dot."""
    path = folder / source
    return path if "." in path.name or (source not in game_names() and path.is_file()) else None


def widget_for(
    kind: str, source: str, keywords: dict[str, Any], folder: Path = Path()
) -> Board | Lesson | Quiz:
    file = file_named(source, folder)
    if kind != "board":
        made: Any = Lesson if kind == "lesson" else Quiz
        widget: Lesson | Quiz = made.load(file, **keywords) if file else made(source, **keywords)
        return widget
    if isinstance(keywords.get("seats"), str):
        keywords["seats"] = keywords["seats"].split(",")
    if not file:
        return Board(source, **keywords)
    with located(str(file)):
        match = Match.from_record(read_file(file))
    return Board(match, **keywords)


def page_for(widget: Board | Lesson | Quiz, runtime: Runtime) -> Page:
    return board_page(widget._controller, runtime) if isinstance(widget, Board) else widget._page()


def write_site(folder: Path, runtime: Runtime, seed: Any) -> Path:
    """Every game's lesson, quiz and board, with an index. Returns the index."""
    pages: dict[str, Page] = {}
    sections = []
    for game in built_in_names():
        lesson = Lesson(game)
        ours = {
            "lesson": ("Learn", lesson._page(game_link=f"{game}-board.html")),
            "quiz": ("Quiz", Quiz(game, count=10, seed=seed, variants=3)._page()),
            "board": ("Play", page_for(Board(game, seed=seed), runtime)),
        }
        pages |= {f"{game}-{kind}.html": page for kind, (_, page) in ours.items()}
        title = escape(game_named(game).title)
        links = " ".join(
            f'<a href="{game}-{kind}.html" aria-label="{label}: {title}">{label}</a>'
            for kind, (label, _) in ours.items()
        )
        picture = image_tag(tiles_picture(Tiles(deal(game, seed=game).hands[0][-5:])), "")
        sections.append(f"<section>{picture}<h2>{title}</h2>{links}</section>")
    for name, text in runtime.companions.items():
        write_file(folder / name, text)
    for name, page in pages.items():
        write_file(folder / name, page.html)
    return write_file(folder / "index.html", _INDEX.format(sections="".join(sections)))
