"""The address by which a page finds an exported file."""

import re
from pathlib import Path
from urllib.parse import quote

from ..core.errors import located
from ..core.text import decode
from ..storage.files import read_file


def address_of(file: Path) -> str:
    """Its name, which suits a page beside it. In an MkDocs site, its path from the site's root.

    MkDocs serves `week1.md` at `week1/` but `index.md` where it is, so no relative address suits
    all the pages of one folder.
    """
    file = file.resolve()
    for folder in file.parents:
        for config in filter(Path.is_file, (folder / "mkdocs.yml", folder / "mkdocs.yaml")):
            with located(str(config)):
                settings = decode(read_file(config))
            docs = (folder / (_setting("docs_dir", settings) or "docs")).resolve()
            if file.is_relative_to(docs):
                site = re.search(r"://[^/]*(/[^\s\"',\]]*)", _setting("site_url", settings))
                root = site[1].rstrip("/") if site else ""
                return f"{root}/{quote(file.relative_to(docs).as_posix())}"
    return quote(file.name)


def _setting(name: str, settings: str) -> str:
    """A top-level value, without its quotes or its comment."""
    found = re.search(rf"^{name} *:\s*?[ \t](.*)", settings, re.MULTILINE)
    return found[1].partition(" #")[0].strip().strip("\"'") if found else ""
