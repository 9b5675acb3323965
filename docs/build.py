"""Set up what the manual needs, then build it into dist/manual. Arguments go to Sphinx."""

import runpy
import sys
from pathlib import Path

DOCS = Path(__file__).resolve().parent
SITE = DOCS.parent / "dist" / "manual"
start = runpy.run_path(str(DOCS.parent / "notebooks" / "start.py"))

if __name__ == "__main__":
    start["prepare"]("docs")
    # Read every page afresh: the boards and the reference change with the code too.
    options = ["--quiet", "--fresh-env", "--fail-on-warning", *sys.argv[1:]]
    if status := start["run"]("-m", "sphinx", *options, str(DOCS), str(SITE)):
        sys.exit(status)
    print(f"The manual is at {(SITE / 'index.html').as_uri()}")
