"""Set up all that the tests need, then run the core suite. Arguments go to pytest.

With --full, run the slow tests too.
With --hosts, run the tests of other browsers and hosts, outside tools and fresh installs.
With --set-up, run no test.
"""

import json
import os
import runpy
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from support.chromium import find_chromium
from support.engines import DEBIAN, GECKO_FOLDER, find_geckodriver, find_program
from support.packages import SCORM_PACKAGER, SCORM_PACKAGER_TARBALL

CLONE = Path(__file__).resolve().parent.parent
start = runpy.run_path(str(CLONE / "notebooks" / "start.py"))
# Two workers take the files in the order collected, so the slow ones in browser/ start first.
WORKERS = ["-n", "2", "--dist", "loadgroup", "--no-loadscope-reorder"]


def prepare_environment():
    """The other hosts add menus and pages to JupyterLab, so they stay out of the learners' one."""
    if "--hosts" in sys.argv:
        environment = start["ENVIRONMENT"] / "hosts"
        start["prepare"]("hosts", environment, pins=CLONE / "tests" / "pins.txt")
        return environment
    start["prepare"]("test")
    return start["ENVIRONMENT"]


def install_from_debian(*packages):
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.call(["apt-get", "update", "-qq"])
        subprocess.call(["apt-get", "install", "-y", "-qq", *packages])


def install_other_browsers():
    """WebKit and Firefox from Debian. It has no geckodriver, so that comes from conda-forge."""

    def lacking():
        return [package for package in DEBIAN if not find_program(package)]

    if lacking():
        install_from_debian(*lacking())
    if not find_geckodriver() and (micromamba := shutil.which("micromamba")):
        only_conda_forge = ["--override-channels", "-c", "conda-forge"]
        create = [micromamba, "create", "-y", "-q", "-p", GECKO_FOLDER]
        subprocess.call([*create, *only_conda_forge, "geckodriver"])
    advice = []
    if lacking():
        advice.append(f"On Debian, run as root: apt-get install {' '.join(lacking())}")
    if not find_geckodriver():
        advice.append("Put Mozilla's geckodriver on PATH, or micromamba, which will fetch it.")
    if advice:
        sys.exit("\n".join(["--hosts plays pages in WebKitGTK and Firefox.", *advice]))


def has_npm_packages():
    def read(path):
        return json.loads(path.read_bytes()) if path.exists() else {}

    wanted = read(CLONE / ".ci/package.json")["dependencies"]
    return all(
        read(CLONE / ".ci/node_modules" / name / "package.json").get("version") == version
        for name, version in wanted.items()
    )


def npm(*arguments):
    """For Pyodide and the other tools that the tests use. Users of the package need none."""
    if not shutil.which("npm"):
        install_from_debian("npm")
    program = shutil.which("npm")
    if not program:
        sys.exit("The tests fetch some tools with npm. Install Node.js, and try again.")
    if subprocess.call([program, *arguments, "--loglevel=error"], cwd=CLONE / ".ci"):
        sys.exit(f"npm {arguments[0]} failed, so the tests lack some of their tools.")


def install_tools():
    if not find_chromium():
        install_from_debian("chromium-headless-shell")
    if "--hosts" in sys.argv:
        install_other_browsers()
    if not has_npm_packages():
        npm("ci", "--omit=dev", "--no-audit")
    if not SCORM_PACKAGER_TARBALL.exists():
        npm("pack", SCORM_PACKAGER, "--pack-destination", SCORM_PACKAGER_TARBALL.parent)


if __name__ == "__main__":
    os.chdir(CLONE)
    start["ENVIRONMENT"].mkdir(exist_ok=True)
    with ThreadPoolExecutor() as meanwhile:
        tools = meanwhile.submit(install_tools)
        # Compiling is half of pip's work, and most of what it installs is never imported.
        os.environ["PIP_COMPILE"] = "false"
        python = partial(start["run"], environment=prepare_environment())
        del os.environ["PIP_COMPILE"]
        tools.result()
    if not find_chromium() and python("-m", "playwright", "install", "chromium"):
        sys.exit("Install Chromium or Chrome, or put its path in DOMINO_WIDGETS_CHROMIUM.")
    if "--set-up" not in sys.argv:
        sys.exit(python("-m", "pytest", *WORKERS, *sys.argv[1:]))
