"""The packages that a site carries: copies of those installed here.

So the site's Python and its front end agree with each other, and with what the teacher tried.
"""

import shutil
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, PackageNotFoundError, distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from ..core.errors import SetupError
from ..lab.extension import EXTENSIONS

HOW_TO_INSTALL = 'In the clone, run: pip install ".[lite]"'
_OURS = "domino-widgets"
# JupyterLite's kernel would fetch these by itself, from the internet.
_FOR_THE_KERNEL = ("comm", "ipython", "jedi")
_FRONT_END_ONLY = {"jupyterlab-widgets", "widgetsnbextension"}
_WITH_EXTENSIONS = ("anywidget", "jupyterlab-widgets", "jupyterlite-pyodide-kernel")
_EXTENSIONS = "share/jupyter/labextensions/"
# psygnal, the only one with compiled modules, has their source beside them.
_COMPILED = (".pyc", ".pyd", ".so")
_BROWSER = {
    "extra": "",
    "implementation_name": "cpython",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": "3.14.2",
    "python_version": "3.14",
    "sys_platform": "emscripten",
}

_Member = tuple[str, bytes]


def write_wheels(folder: Path) -> list[Path]:
    """A wheel of this package, and one of each that it needs in a browser."""
    folder.mkdir(parents=True)
    wheels = []
    for name, package in sorted(_needed().items()):
        stem = f"{name.replace('-', '_')}-{package.version}"
        wheels.append(folder / f"{stem}-py3-none-any.whl")
        with ZipFile(wheels[-1], "w", ZIP_DEFLATED) as wheel:
            for member in _our_members(package, stem) if name == _OURS else _members(package):
                wheel.writestr(*member)
    return wheels


def copy_extensions(folder: Path) -> None:
    """The front ends of the kernel and of widgets. Others installed here may need a server."""
    shutil.copytree(EXTENSIONS, folder)
    for name in _WITH_EXTENSIONS:
        for path, source in _files(_installed(name)):
            if inside := path.partition(_EXTENSIONS)[2]:
                (folder / inside).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(source, folder / inside)


def _needed() -> dict[str, Distribution]:
    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    found: dict[str, Distribution] = {}
    waiting = [_OURS, *_FOR_THE_KERNEL]
    while waiting:
        name = canonicalize_name(waiting.pop())
        if name not in found and name not in _FRONT_END_ONLY:
            found[name] = _installed(name)
            for each in map(Requirement, found[name].requires or ()):
                if not each.marker or each.marker.evaluate(_BROWSER):
                    waiting.append(each.name)
    return found


def _installed(name: str) -> Distribution:
    try:
        return distribution(name)
    except PackageNotFoundError:
        raise SetupError(
            f"The site needs {name}, which is not installed. {HOW_TO_INSTALL}"
        ) from None


def _files(package: Distribution) -> Iterable[tuple[str, Path]]:
    if not package.files:
        raise SetupError(
            f"{package.name} was installed with no list of its files, so it cannot be copied. "
            "Build the site in a virtual environment."
        )
    return [(file.as_posix(), Path(file.locate())) for file in package.files]


def _members(package: Distribution) -> Iterator[_Member]:
    for path, source in _files(package):
        if not path.startswith("..") and not path.endswith(_COMPILED) and source.is_file():
            yield path, source.read_bytes()


def _our_members(package: Distribution, stem: str) -> Iterator[_Member]:
    """From the code that is running, since an install from a clone lists none of its files."""
    folder = Path(__file__).parent.parent
    for source in sorted(folder.rglob("*")):
        unused = source.suffix in (".pyc", ".ipynb") or folder / "frontend/src" in source.parents
        if source.is_file() and not unused:
            yield source.relative_to(folder.parent).as_posix(), source.read_bytes()
    for name in ("METADATA", "WHEEL"):
        yield f"{stem}.dist-info/{name}", (package.read_text(name) or "").encode()
