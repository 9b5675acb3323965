"""Bringing a folder of an earlier release's notebooks up to date, and losing nobody's work."""

import hashlib
import json
from pathlib import Path

from ..storage.files import replace_file

# Each notebook of an earlier release: its name today, and the digests of its released versions.
_RELEASED = {
    "00-empieza-aqui.ipynb": ("00-empieza-aqui.ipynb", ["c3b6354f3de33a9a"]),
    "00-start-here.ipynb": ("00-start-here.ipynb", ["a0dc40eaa884a4be", "1ec9b1f8b8334714"]),
    "01-draw.ipynb": ("01-draw.ipynb", ["df7c221405e4b4f8", "d08c30c0c1f3f5e1"]),
    "02-spinners.ipynb": ("04-spinners.ipynb", ["3bcf3af421f5f12c", "79a5baac4a892ab1"]),
    "03-pinochle.ipynb": ("05-pinochle.ipynb", ["98a3aed20869292b", "238720866f597759"]),
    "04-class.ipynb": ("21-class.ipynb", ["14777339e47c718b", "3cb63edce84af295"]),
    "05-teacher.ipynb": ("20-teacher.ipynb", ["fa387cb873bfedee", "2637ce950ba31c7f"]),
    "06-block.ipynb": ("02-block.ipynb", ["78246f4569774ddf", "4a002ac6b4dab387"]),
    "07-all-fives.ipynb": ("03-all-fives.ipynb", ["9280ff3d776c0dbc", "24b47981d55b02e9"]),
    "08-is-it-true.ipynb": ("11-is-it-true.ipynb", ["5a9b51de65242a43"]),
    "09-write-a-bot.ipynb": ("12-write-a-bot.ipynb", ["e0e7db50b4c297bb", "b88b3ba696c2d653"]),
    "10-invent-a-rule.ipynb": ("14-invent-a-rule.ipynb", ["8723a99116688652"]),
    "11-monte-carlo.ipynb": ("13-monte-carlo.ipynb", ["e01cd586e7a1282f"]),
    "12-play-to-win.ipynb": ("06-play-to-win.ipynb", ["23ac8dc91af33545"]),
    "13-probability.ipynb": ("09-probability.ipynb", ["469970e719137bcf"]),
}


def upgrade_folder(folder: Path) -> None:
    """Remove old notebooks that nobody changed, and give the others today's names."""
    for name, (new_name, released) in _RELEASED.items():
        old, new = folder / name, folder / new_name
        if not old.is_file():
            continue
        if _digest(old) in released:
            old.unlink()
            continue
        if not new.exists():
            old = old.rename(new)
        _mend_links(old)


def _digest(notebook: Path) -> str:
    """Of what its cells say. Running them changes nothing, but for adding an empty one."""
    try:
        sources = ["".join(cell["source"]) for cell in json.loads(notebook.read_bytes())["cells"]]
    except (ValueError, RecursionError, LookupError, TypeError):
        return ""
    written = json.dumps([source for source in sources if source.strip()])
    return hashlib.sha256(written.encode()).hexdigest()[:16]


def _mend_links(notebook: Path) -> None:
    mended = data = notebook.read_bytes()
    for name, (new_name, _) in _RELEASED.items():
        mended = mended.replace(f"]({name})".encode(), f"]({new_name})".encode())
    if mended != data:
        replace_file(notebook, mended)
