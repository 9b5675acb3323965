"""`domino-widgets lite`."""

import argparse
from pathlib import Path
from typing import Any

from ..core.languages import ENGLISH
from .output import show


def add_to(commands: Any) -> None:
    lite = commands.add_parser(
        "lite",
        help="build the notebooks as a JupyterLite site, which needs no server",
        description="Build the notebooks as a JupyterLite site. Put it on any https web host, "
        "and a class runs Python in the browser with nothing to install.",
    )
    lite.add_argument("folder", type=_path, help="a new or empty folder, or an earlier site")
    lite.add_argument(
        "--add",
        action="append",
        default=[],
        type=_path,
        metavar="PATH",
        help="also publish this file, or all that is in this folder; may be repeated",
    )
    lite.add_argument("--no-course", action="store_true", help="leave out the shipped notebooks")
    lite.add_argument("--runtime", type=_path, help="a folder that holds Pyodide, to need no CDN")
    lite.add_argument("--language", default=ENGLISH, help="of the start page, like es")
    lite.set_defaults(run=_lite)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _lite(options: argparse.Namespace) -> int:
    from ..lite.site import build_site

    show("Building the site.")
    files = build_site(
        options.folder, options.add, not options.no_course, options.runtime, options.language
    )
    show(f"The site is in {options.folder}. Anyone who can visit it can read these files:")
    show("\n".join(f"  {name}" for name in files))
    show("To try it, run this and open http://localhost:8000")
    show(f'  python -m http.server --bind 127.0.0.1 --directory "{options.folder}"')
    return 0
