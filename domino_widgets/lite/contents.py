"""Which files a site's learners start with."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..core.errors import SetupError
from ..lab import shipped_notebooks
from ..storage.files import holds_work


def chosen_files(added: Iterable[Path], course: bool, site: Path) -> dict[str, Path]:
    """Each file, by its path in the site. A teacher's file takes the place of the course's."""
    own: dict[str, Path] = {}
    for given in added:
        if not given.exists():
            raise SetupError(f"{given} cannot be added: there is no such file or folder.")
        if given.resolve().is_relative_to(site):
            raise SetupError(f"{given} is inside the site, which is replaced. Move it out first.")
        for name, file in _files_in(given, site):
            if own.setdefault(name, file).resolve() != file.resolve():
                raise SetupError(f"{own[name]} and {file} would both be {name}. Rename one.")
    shipped = {path.name: path for path in shipped_notebooks()} if course else {}
    if not shipped and not own:
        raise SetupError("The site would be empty. Name your notebooks with --add.")
    return shipped | own


def as_published(file: Path) -> bytes:
    """A notebook that names no language would open with a question about kernels."""
    data = file.read_bytes()
    if file.suffix != ".ipynb":
        return data
    try:
        notebook = json.loads(data)
        notebook["metadata"].setdefault("language_info", {"name": "python"})
    except (ValueError, RecursionError, LookupError, TypeError, AttributeError):
        raise SetupError(f"{file} is damaged, or is not a notebook.") from None
    if file in shipped_notebooks():
        # Or their pictures would lose their styles and drawings until Python has loaded.
        for cell in notebook["cells"]:
            cell["metadata"]["trusted"] = True
    return json.dumps(notebook).encode()


def _files_in(given: Path, site: Path) -> Iterator[tuple[str, Path]]:
    """Saved work stays out: it would be published, and every learner would resume from it."""
    if given.is_file():
        if holds_work(given):
            raise SetupError(f"{given} holds somebody's saved work, so it is not published.")
        yield given.name, given
    for file in sorted(given.rglob("*")):
        inside = file.relative_to(given)
        hidden = any(part.startswith((".", "__pycache__")) for part in inside.parts)
        in_site = file.resolve().is_relative_to(site)
        if file.is_file() and not (hidden or in_site or holds_work(file)):
            yield inside.as_posix(), file
