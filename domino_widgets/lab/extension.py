"""What our JupyterLab extension is told, in JupyterLab and in JupyterLite alike.

It is given the code of the shipped notebooks, and runs a cell only if its code is the very same.
So nothing that a notebook says about itself can make it run.
"""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..core.languages import checked_language, speaking
from ..core.phrases import Phrasebook, said
from .notebooks import shipped_notebooks, start_page

say = Phrasebook(__file__)

EXTENSIONS = Path(__file__).with_name("extensions")
_IMPORTS = (ast.Import, ast.ImportFrom)
_WORDS = {
    "startPage": say("Start page"),
    "showCode": say("Show code"),
    "starting": say(
        "Setting the table… If it stays a picture, check your connection and reload the page."
    ),
}


def extension_settings(language: str) -> dict[str, Any]:
    with speaking(checked_language(language)):
        words = said(_WORDS)
    return {
        "home": start_page(language),
        "words": words,
        "widgets": {path.name: list(_widgets_in(path)) for path in shipped_notebooks()},
    }


def _widgets_in(notebook: Path) -> Iterator[dict[str, Any]]:
    """For each cell that shows a widget: its code, and that of the cells which it `needs` first.

    A `bare` cell only imports and makes its widget. It needs no other, and its code is hidden.
    """
    above: list[str] = []
    for cell in json.loads(notebook.read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            code = "".join(cell["source"])
            if any("domino-widgets" in output.get("metadata", {}) for output in cell["outputs"]):
                before = ast.parse(code).body[:-1]
                bare = bool(before) and all(isinstance(each, _IMPORTS) for each in before)
                yield {"code": code, "needs": [] if bare else above.copy(), "bare": bare}
            above.append(code)
