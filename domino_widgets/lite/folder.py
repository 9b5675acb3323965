"""Putting a new site in the place of an old one, and leaving all else in its folder alone."""

import json
import shutil
from pathlib import Path

from ..core.errors import SetupError
from ..storage.staging import staged

# Lists what the last build made, which is all that the next may replace.
MANIFEST = "domino-widgets-site.json"
_VERSION = 1


def built_before(folder: Path) -> list[str]:
    """The names that an earlier build put in `folder`. A folder of anything else is refused."""
    present = sorted(path.name for path in folder.iterdir()) if folder.exists() else []
    if MANIFEST not in present:
        if shown := [name for name in present if not name.startswith(".")]:
            raise SetupError(
                f"{folder} holds {shown[0]}, and is not a site that this command built. "
                "Name a new or empty folder."
            )
        return []
    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
    except (ValueError, RecursionError):
        manifest = None
    match manifest:
        case {"version": version, "built": list(built)} if version == _VERSION:
            return [name for name in present if name in built or name == MANIFEST]
    raise SetupError(f"{folder / MANIFEST} is damaged, or from a later release. Name a new folder.")


def replace_site(folder: Path, site: Path) -> None:
    """Put the whole of `site` in `folder` or, whatever goes wrong, leave that as it was."""
    old_names, names = built_before(folder), sorted(path.name for path in site.iterdir())
    for name in names:
        if name not in old_names and (folder / name).exists():
            raise SetupError(f"{folder / name} is not from an earlier build. Move it out first.")
    (site / MANIFEST).write_text(json.dumps({"version": _VERSION, "built": names}), "utf-8")
    with staged(folder, old_names) as new:
        shutil.copytree(site, new, dirs_exist_ok=True)
