"""The notebooks that we ship."""

import json
from pathlib import Path

from ..core.errors import SetupError
from ..core.languages import ENGLISH, checked_language

START_PAGE = "00-start-here.ipynb"


def shipped_notebooks() -> list[Path]:
    """The notebooks: inside the package once installed, beside it in a clone."""
    package = Path(__file__).parent.parent
    inside = sorted((package / "notebooks").glob("*.ipynb"))
    return inside or sorted((package.parent / "notebooks").glob("*.ipynb"))


def start_page(language: str) -> str:
    """The name of the notebook that a learner who speaks `language` begins with."""
    code = checked_language(language)
    if code == ENGLISH:
        return START_PAGE
    pages = _translated_start_pages()
    if page := pages.get(code) or pages.get(code.partition("_")[0]):
        return page
    raise SetupError(
        f"There is no start notebook in {code!r}, only in: {', '.join([ENGLISH, *pages])}. "
        f'Open one of those, and give its widgets language="{code}".'
    )


def _translated_start_pages() -> dict[str, str]:
    """By language: each notebook whose metadata says that it is the `start_page_in` one."""
    pages = {}
    for path in shipped_notebooks():
        if code := json.loads(path.read_bytes())["metadata"].get("start_page_in"):
            pages[code] = path.name
    return pages
