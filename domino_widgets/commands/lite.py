"""`domino-widgets lite`."""

import argparse
from pathlib import Path
from typing import Any

from ..core.languages import ENGLISH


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

    print("Building the site.", flush=True)
    files = build_site(
        options.folder, options.add, not options.no_course, options.runtime, options.language
    )
    print(f"The site is in {options.folder}. Anyone who can visit it can read these files:")
    print(*(f"  {name}" for name in files), sep="\n")
    print("To try it, run this and open http://localhost:8000")
    print(f'  python -m http.server --bind 127.0.0.1 --directory "{options.folder}"')
    return 0
