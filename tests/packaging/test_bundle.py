import subprocess
import sys

from support.packages import CLONE


def built_in(folder):
    files = [folder / "src" / "python-types.js", *(folder / "built").iterdir()]
    return {file.name: file.read_text(encoding="utf-8") for file in files}


def test_the_committed_types_and_bundle_are_what_the_sources_give(tmp_path):
    subprocess.run([sys.executable, CLONE / ".ci" / "build_frontend.py", tmp_path], check=True)
    fresh, committed = built_in(tmp_path), built_in(CLONE / "domino_widgets" / "frontend")
    stale = [name for name in fresh | committed if fresh.get(name) != committed.get(name)]
    assert not stale, "Run: python .ci/build_frontend.py"
