"""Bringing a folder of an earlier release's notebooks up to date, and losing nobody's work."""

import hashlib
import json
from pathlib import Path

from ..storage.files import replace_file

# Each notebook of an earlier release: its name today, and the digests of its released versions.
RELEASED = {
    "00-empieza-aqui.ipynb": ("00-empieza-aqui.ipynb", ["4497fef1705a4244"]),
    "00-start-here.ipynb": ("00-start-here.ipynb", ["b98cddb3bc82576e", "425263cd1f0948a6"]),
    "01-draw.ipynb": ("01-draw.ipynb", ["4a98c50547ab785d", "8913818535808bc4"]),
    "02-spinners.ipynb": ("04-spinners.ipynb", ["fda227f725cf17aa", "f0331ddded342813"]),
    "03-pinochle.ipynb": ("05-pinochle.ipynb", ["642ab4e809e527c1", "95171c214d160980"]),
    "04-class.ipynb": ("21-class.ipynb", ["eb919e72075f2e14", "01e37bf7f33028ae"]),
    "05-teacher.ipynb": ("20-teacher.ipynb", ["23aa1b88c66416bd", "fb2e5ee3680aa903"]),
    "06-block.ipynb": ("02-block.ipynb", ["9cb7d3af4a6f1802", "dfef551ca51c0e86"]),
    "07-all-fives.ipynb": ("03-all-fives.ipynb", ["286aaf5a21a811a4", "410f47524ff04c30"]),
    "08-is-it-true.ipynb": ("11-is-it-true.ipynb", ["666d10d4829062c4"]),
    "09-write-a-bot.ipynb": ("12-write-a-bot.ipynb", ["c97f90e114732950", "e1f7a56101bd346f"]),
    "10-invent-a-rule.ipynb": ("14-invent-a-rule.ipynb", ["524ed8f7f74c5ecd"]),
    "11-monte-carlo.ipynb": ("13-monte-carlo.ipynb", ["266264025d215020"]),
    "12-play-to-win.ipynb": ("06-play-to-win.ipynb", ["df71a3d1dd5f992f"]),
    "13-probability.ipynb": ("09-probability.ipynb", ["088a65af97121c92"]),
}


def upgrade_folder(folder: Path) -> None:
    """Remove old notebooks that nobody changed, and give the others today's names."""
    for name, (new_name, released) in RELEASED.items():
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
    written = "\0".join(source for source in sources if source.strip())
    return hashlib.sha256(written.encode(errors="replace")).hexdigest()[:16]


def _mend_links(notebook: Path) -> None:
    mended = data = notebook.read_bytes()
    for name, (new_name, _) in RELEASED.items():
        mended = mended.replace(f"]({name})".encode(), f"]({new_name})".encode())
    if mended != data:
        replace_file(notebook, mended)
