"""The notebooks of the last release, without their outputs."""

import json
from pathlib import Path

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

_CELLS = Path(__file__).parent.parent / "samples" / "notebooks-7aab8c6.json"


def released_notebooks():
    make = {"code": new_code_cell, "markdown": new_markdown_cell}
    return {
        name: new_notebook(cells=[make[kind](source) for kind, source in cells])
        for name, cells in json.loads(_CELLS.read_bytes()).items()
    }
