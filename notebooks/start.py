"""Set up a private environment in this clone, then open the lessons in JupyterLab.

Arguments go to `domino-widgets lab`. This file runs before anything is installed, and on
Pythons too old for the package, so that it can say so.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

CLONE = Path(__file__).resolve().parent.parent
ENVIRONMENT = CLONE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def prepare(extra: str) -> None:
    """Install the clone with one of its extras, unless that has been done already."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or later, but this is Python {sys.version.split()[0]}.")
    stamp = ENVIRONMENT / f"installed-{extra}"
    wanted = hashlib.sha256(bytes(CLONE) + (CLONE / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. The first time, this takes a few minutes.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", str(ENVIRONMENT)]):
        sys.exit("The environment could not be made. On Debian or Ubuntu, install python3-venv.")
    install = ["install", "--quiet", "--disable-pip-version-check", "--editable", f".[{extra}]"]
    if subprocess.call([str(PYTHON), "-m", "pip", *install], cwd=CLONE):
        sys.exit(
            "Installing failed, for the reason above. Check your connection and run this again."
        )
    stamp.write_text(wanted, encoding="utf-8")


def run(*arguments: str) -> int:
    """Run the environment's Python as if the environment were activated."""
    path = os.pathsep.join([str(PYTHON.parent), os.environ.get("PATH", "")])
    process = subprocess.Popen([str(PYTHON), *arguments], env={**os.environ, "PATH": path})
    # Ctrl+C reaches the child too, and JupyterLab asks before it stops.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: process.terminate())
    return process.wait()


if __name__ == "__main__":
    prepare("lab")
    sys.exit(run("-m", "domino_widgets", "lab", *sys.argv[1:]))
