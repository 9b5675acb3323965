"""What the tests use from npm, and a second environment for other notebook hosts."""

import hashlib
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

from filelock import FileLock

CLONE = Path(__file__).parent.parent.parent
PYODIDE = CLONE / ".ci" / "node_modules" / "pyodide"
AXE = CLONE / ".ci" / "node_modules" / "axe-core" / "axe.min.js"
# These add their own menus and pages to JupyterLab, so they stay out of the learners' environment.
_HOSTS = ["marimo", "nbgrader", "notebook", "voila"]


def hosts_python():
    """A Python that has the other hosts, and sees all that this one has."""
    folder = CLONE / ".venv" / "hosts"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / hashlib.sha256(str(_HOSTS).encode()).hexdigest()
    with FileLock(CLONE / ".venv" / "hosts.lock"):
        if not stamp.exists():
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            packages = Path(sysconfig.get_path("purelib", vars={"base": str(folder)}))
            ours = sysconfig.get_path("purelib")
            (packages / "ours.pth").write_text(f"import site; site.addsitedir({ours!r})")
            subprocess.run([python, "-m", "pip", "install", "-q", *_HOSTS], check=True)
            stamp.touch()
    return python


def hosts_environment():
    path = os.pathsep.join([str(hosts_python().parent), os.environ["PATH"]])
    return {"JUPYTER_PATH": str(Path(sys.prefix, "share", "jupyter")), "PATH": path}
