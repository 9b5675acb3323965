"""A board as a page that carries this package's engine, to run under Pyodide."""

import base64
import io
import zipfile
from functools import cache
from pathlib import Path

from ..controllers.board import BoardController
from ..controllers.portable import describe, opening_screen
from ..frontend.assets import built
from .page import Page, storage_key
from .runtime import Runtime

_LAYERS = ("core", "drawing", "games", "play", "bots", "controllers")


def board_page(board: BoardController, runtime: Runtime) -> Page:
    setup = describe(board)
    data = {
        "setup": setup,
        "opening": opening_screen(setup),
        "engine": _engine(),
        "worker": built("worker.js"),
        "runtime": runtime.data,
    }
    title = board.match.rules.title
    return Page(title, "board-page.js", data, storage_key(setup), runtime.companions)


@cache
def _engine() -> str:
    package = Path(__file__).parent.parent
    sources = sorted(file for layer in _LAYERS for file in (package / layer).rglob("*.py"))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for file in (package / "__init__.py", *sources):
            # A bare ZipInfo has a fixed date, so the same board gives the same page.
            entry = zipfile.ZipInfo(file.relative_to(package.parent).as_posix())
            archive.writestr(entry, file.read_bytes(), zipfile.ZIP_DEFLATED)
    return base64.b64encode(data.getvalue()).decode()
