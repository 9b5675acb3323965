import subprocess

from support.packages import CLONE


def test_the_committed_bundle_is_what_the_sources_give(tmp_path):
    subprocess.run(["node", CLONE / ".ci" / "bundle.js", tmp_path], check=True)
    fresh, committed = (
        {file.name: file.read_text(encoding="utf-8") for file in folder.iterdir()}
        for folder in (tmp_path, CLONE / "domino_widgets" / "frontend" / "built")
    )
    assert fresh == committed, "Run: node .ci/bundle.js"
