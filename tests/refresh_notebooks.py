"""Run the shipped notebooks and save their outputs: `python tests/refresh_notebooks.py`.

A saved widget would greet a learner with "Loading widget...", so only its picture is kept.
"""

import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

NOTEBOOKS = Path(__file__).resolve().parent.parent / "notebooks"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as folder:
        settings = {"record_timing": False, "store_widget_state": False, "coalesce_streams": True}
        NotebookClient(notebook, **settings).execute(cwd=folder)
    own = {key: value for key, value in notebook.metadata.items() if key == "start_page_in"}
    notebook.metadata = nbformat.from_dict(METADATA | own)
    for cell in notebook.cells:
        for output in cell.get("outputs", ()):
            if output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None):
                output.metadata = {}
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:] or sorted(NOTEBOOKS.glob("*.ipynb"))):
        refresh(path)
