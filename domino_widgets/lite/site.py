"""Running JupyterLite's own builder on our notebooks and packages."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from ..core.errors import SetupError
from ..lab import shipped_notebooks
from ..lab.extension import extension_settings
from ..lab.upgrade import RELEASED
from ..progress_bar import Progress
from ..publish.runtime import pyodide_folder
from ..storage.files import reason
from .contents import as_published, chosen_files
from .folder import built_before, replace_site
from .packages import HOW_TO_INSTALL, copy_extensions, write_wheels
from .pyodide import copy_pyodide

_TOOLS = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "jupyter_server", "packaging")
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
# Pyodide finds a wheel from its worker's address, in extensions/<_KERNEL>/static.
_SITE_FROM_WORKER = "../../../.."


def build_site(
    folder: Path, added: Iterable[Path], course: bool, runtime: Path | None, language: str
) -> list[str]:
    """Build the site in `folder`. Returns the files that a learner finds."""
    ours = extension_settings(language)
    try:
        built_before(folder)
        files = chosen_files(added, course, folder.resolve())
        pyodide = runtime and pyodide_folder(runtime)
        if not all(map(find_spec, _TOOLS)):
            raise SetupError(f"JupyterLite is not installed. {HOW_TO_INSTALL}")
        with tempfile.TemporaryDirectory() as scratch:
            replace_site(folder, _built(Path(scratch), files, pyodide, ours))
    except OSError as error:
        raise SetupError(
            f"The site cannot be built in {folder} ({reason(error)}). Nothing there has changed."
        ) from None
    return sorted(files)


def _built(
    scratch: Path, files: Mapping[str, Path], pyodide: Path | None, ours: dict[str, Any]
) -> Path:
    source, site = scratch / "source", scratch / "site"
    for name, file in files.items():
        (source / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        (source / "files" / name).write_bytes(as_published(file))
    if pyodide:
        copy_pyodide(pyodide, source / "static" / "pyodide")
    copy_extensions(scratch / "extensions")
    wheels = write_wheels(scratch / "wheels")
    (source / "jupyter-lite.json").write_text(
        _settings(wheels, _for_site(ours, files)), encoding="utf-8"
    )
    _run_jupyterlite(source, site, scratch / "extensions")
    (scratch / "wheels").rename(site / "wheels")
    return site


def _for_site(ours: dict[str, Any], files: Mapping[str, Path]) -> dict[str, Any]:
    """A site may lack our notebooks, or have a teacher's own under their names."""
    shipped = {path.name for path in shipped_notebooks() if files.get(path.name) == path}
    own = files.keys() - shipped
    released = {old: now for old, now in RELEASED.items() if now[0] in shipped and old not in own}
    live = {name: cells for name, cells in ours["live"].items() if name in files}
    return ours | {"live": live, "lite": {"released": released}}


def _settings(wheels: Iterable[Path], ours: dict[str, Any]) -> str:
    """Every kernel starts with the packages installed, so no notebook needs a %pip cell."""
    packages = [f"{_SITE_FROM_WORKER}/wheels/{wheel.name}" for wheel in wheels]
    kernel = {"loadPyodideOptions": {"packages": packages}}
    settings = {
        "appName": "Dominoes",
        "dominoWidgets": ours,
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    return json.dumps({"jupyter-lite-schema-version": 0, "jupyter-config-data": settings})


def _run_jupyterlite(source: Path, site: Path, extensions: Path) -> None:
    options = {
        "LiteBuildConfig": {
            "output_dir": str(site),
            "ignore_sys_prefix": True,
            "no_sourcemaps": True,
            # Its own list would silently drop a teacher's folder named lib, build or dist.
            "ignore_contents": [],
        },
        "FederatedExtensionAddon": {"extra_labextensions_path": [str(extensions)]},
    }
    (source / "jupyter_lite_config.json").write_text(json.dumps(options), encoding="utf-8")
    command = [sys.executable, "-m", "jupyterlite_core", "build"]
    build = partial(subprocess.run, capture_output=True, text=True, errors="replace")
    with ThreadPoolExecutor(1) as pool, Progress() as clock:
        building = pool.submit(build, command, cwd=source)
        while wait([building], timeout=0.5).not_done:
            clock.advance()
    run = building.result()
    if run.returncode:
        said = "\n".join((run.stderr or run.stdout).splitlines()[-15:])
        raise SetupError(f"JupyterLite could not build the site, so nothing has changed.\n{said}")
