"""What our JupyterLab extension is told, in JupyterLab and in JupyterLite alike.

It is given the code of the shipped notebooks, and runs a cell only if its code is the very same.
So nothing that a notebook says about itself can make it run.
"""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..core.languages import checked_language
from ..core.phrases import Phrasebook, said_in
from ..frontend.assets import built
from .notebooks import shipped_notebooks, start_page

say = Phrasebook(__file__)

EXTENSIONS = Path(__file__).with_name("extensions")
_IMPORTS = (ast.Import, ast.ImportFrom)
_WORDS = {
    "startPage": say("Start page"),
    "showCode": say("Show code"),
    "starting": say("Setting the table…"),
    "slow": say(
        "Setting the table… If it stays a picture, check your connection and reload the page."
    ),
}


def extension_settings(language: str) -> dict[str, Any]:
    return {
        "home": start_page(language),
        "words": said_in(checked_language(language), _WORDS),
        # The start page's picture carries these too, but an untrusted notebook drops them.
        "styles": built("path.css"),
        "live": {path.name: list(_live_cells(path)) for path in shipped_notebooks()},
    }


def _live_cells(notebook: Path) -> Iterator[dict[str, Any]]:
    """Those that we have tagged, since others may write files, run a user's bots or open a port.

    A `bare` cell only imports and makes its widget, so its code is hidden. Any other needs all the
    live cells above it.
    """
    for cell in json.loads(notebook.read_bytes())["cells"]:
        if "live" in cell["metadata"].get("tags", ()):
            code = "".join(cell["source"])
            before = ast.parse(code).body[:-1]
            bare = bool(before) and all(isinstance(each, _IMPORTS) for each in before)
            yield {"code": code, "bare": bare}
