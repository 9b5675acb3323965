"""Games as outsiders write them, and the ways that they arrive."""

import os
import subprocess
import sys
from contextlib import contextmanager

from domino_widgets import registry

from .packages import CLONE

SIPS = """
from domino_widgets.gamekit.line import LineGame, LineRules

class SipsRules(LineRules):
    name = "sips"
    title = "Sips"
    draw_limit = 1
    bonus: int = 2

    def points_for_play(self, table):
        return self.bonus * (len(set(table.ends)) == 1)

GAME = LineGame(SipsRules)
"""
REGISTER = "\nimport domino_widgets as dw\ndw.register(GAME)\n"


def run_cell(source, names=None):
    """Run code as a notebook does: in a `__main__` that no other process can import."""
    names = {"__name__": "__main__"} if names is None else names
    exec(source, names)
    return names


def install(folder, package, source, game="sips"):
    """Leave in `folder` what pip would for a package that has one game."""
    (folder / f"{package}.py").write_text(source, encoding="utf-8")
    (info := folder / f"{package}-1.0.dist-info").mkdir()
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[domino_widgets.games]\n{game} = {package}:GAME\n")


def restart():
    """Forget every game that is not built in, as a new kernel has."""
    registry._registered.clear()
    registry._plug_ins.cache_clear()
    registry._plugged_in.cache_clear()
    registry._forget()


@contextmanager
def site_packages(folder):
    """A folder to install into, and afterwards no trace of any outside game."""
    folder.mkdir()
    sys.path.insert(0, str(folder))
    restart()
    try:
        yield folder
    finally:
        sys.path.remove(str(folder))
        for file in folder.glob("*.py"):
            sys.modules.pop(file.stem, None)
        restart()


def python(*arguments, path, cwd):
    """Run a new Python with `path` ahead of this clone."""
    env = os.environ | {"PYTHONPATH": os.pathsep.join([str(path), str(CLONE)])}
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, env=env, cwd=cwd, capture_output=True, encoding="utf-8")
