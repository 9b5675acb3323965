"""Set up all that the tests need, then run them. Arguments go to pytest."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from support.chromium import find_chromium

CLONE = Path(__file__).resolve().parent.parent
start = runpy.run_path(str(CLONE / "notebooks" / "start.py"))


def install_from_debian(package):
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", package])


def install_chromium():
    """Debian's build where we may install packages, and otherwise Playwright's own."""
    install_from_debian("chromium")
    if not find_chromium() and start["run"]("-m", "playwright", "install", "chromium"):
        sys.exit("Install Chromium or Chrome, or put its path in DOMINO_WIDGETS_CHROMIUM.")


def install_npm_packages():
    """Pyodide, axe-core and esbuild, which the tests use. Users of the package need none."""
    lock, installed = CLONE / ".ci/package-lock.json", CLONE / ".ci/node_modules/.package-lock.json"
    if installed.exists() and installed.stat().st_mtime >= lock.stat().st_mtime:
        return
    if not shutil.which("npm"):
        install_from_debian("npm")
    npm = shutil.which("npm")
    if not npm or subprocess.call([npm, "ci", "--silent", "--no-audit"], cwd=CLONE / ".ci"):
        sys.exit("The tests fetch some tools with npm. Install Node.js, and try again.")


if __name__ == "__main__":
    os.chdir(CLONE)
    start["prepare"]("test")
    if not find_chromium():
        install_chromium()
    install_npm_packages()
    # A notebook's cells must share one kernel, so work is handed out a file at a time.
    sys.exit(start["run"]("-m", "pytest", "-n", "2", "--dist", "loadfile", *sys.argv[1:]))
