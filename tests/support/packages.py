"""What the tests use from npm, and a second environment for other notebook hosts."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

CLONE = Path(__file__).parent.parent.parent
PYODIDE = CLONE / ".ci" / "node_modules" / "pyodide"
AXE = CLONE / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
# These add their own menus and pages to JupyterLab, so they stay out of the learners' environment.
_HOSTS = ["marimo", "nbgrader", "notebook", "voila"]


def bundled(*modules):
    """Modules of the front end as one script, with what they export under `ours`."""
    script = """const [contents, resolveDir] = process.argv.slice(1);
    process.stdout.write(require("esbuild").buildSync({
      stdin: { contents, resolveDir }, bundle: true, globalName: "ours", write: false,
    }).outputFiles[0].text)"""
    source = "".join(f'export * from "./{name}";' for name in modules)
    command = ["node", "-e", script, source, CLONE / "domino_widgets" / "frontend" / "src"]
    return subprocess.check_output(command, cwd=CLONE / ".ci", encoding="utf-8")


def hosts_python():
    """A Python that has this clone and the other hosts."""
    folder = CLONE / ".venv" / "hosts"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = (
        folder
        / hashlib.sha256(str(_HOSTS).encode() + (CLONE / "pyproject.toml").read_bytes()).hexdigest()
    )
    with FileLock(CLONE / ".venv" / "hosts.lock"):
        if not stamp.exists():
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            install = ["install", "-q", "--no-compile", "--editable", CLONE, *_HOSTS]
            subprocess.run([python, "-m", "pip", *install], check=True)
            stamp.touch()
    return python


def hosts_environment():
    path = os.pathsep.join([str(hosts_python().parent), os.environ["PATH"]])
    return {"PATH": path}
