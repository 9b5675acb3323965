"""The Pyodide that a page is given: its hashes, and what is left out of our own copy."""

import ast
import base64
import gzip
import hashlib
import io
import json
import shutil
import subprocess
import zipfile

import pytest
from support.packages import PYODIDE

import domino_widgets as dw
from domino_widgets.publish.engine import engine_zip
from domino_widgets.publish.runtime import FILES, Runtime

LIBRARY = "python_stdlib.zip"
IMPORT_EACH = """
const [loader, stdLibURL, names] = process.argv.slice(1);
const python = await (await import(loader)).loadPyodide({ stdLibURL });
for (const name of JSON.parse(names)) python.pyimport(name);
python.runPython("[b'ab'.decode(name) for name in ('cp437', 'cp1252', 'utf-16', 'utf-8-sig')]");
"""


def test_the_hashes_are_those_of_the_pinned_files():
    for name, integrity in FILES.items():
        digest = hashlib.sha256((PYODIDE / name).read_bytes()).digest()
        assert integrity == f"sha256-{base64.b64encode(digest).decode()}"


def imported_by(packed):
    """Every module that the sources in a zip name, even inside a function."""
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(packed))) as archive:
        trees = [ast.parse(archive.read(name)) for name in archive.namelist() if name[-3:] == ".py"]
    for node in (node for tree in trees for node in ast.walk(tree)):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


@pytest.mark.slow
def test_the_trimmed_library_has_all_that_a_page_imports(tmp_path):
    packed = base64.b64decode(Runtime(PYODIDE).data["packed"][LIBRARY])
    assert len(packed) < 0.7 * (PYODIDE / LIBRARY).stat().st_size
    (tmp_path / LIBRARY).write_bytes(gzip.decompress(packed))
    data = dw.Practice("draw/deal", title="$x$")._page().data
    zips = (data["engine"], json.loads(data["setup"])["libraries"], engine_zip(("games/**/*.py",)))
    names = {name for packed in zips for name in imported_by(packed)}
    with zipfile.ZipFile(PYODIDE / LIBRARY) as whole:
        standard = {name.split("/")[0].removesuffix(".py") for name in whole.namelist()}
    needed = sorted(name for name in names if name.split(".")[0] in standard)
    assert {"pickle", "gettext", "xml.etree.ElementTree"} <= set(needed)
    given = [(PYODIDE / "pyodide.mjs").as_uri(), tmp_path / LIBRARY, json.dumps(needed)]
    subprocess.run(["node", "--input-type=module", "-e", IMPORT_EACH, *given], check=True)


def test_a_damaged_library_is_named(tmp_path):
    for name in FILES:
        (tmp_path / name).write_bytes(b"cut short")
    shutil.copy(PYODIDE / "pyodide.mjs", tmp_path)
    with pytest.raises(dw.SetupError, match=f"{LIBRARY} is damaged"):
        dw.Board().embed(runtime=tmp_path)
