"""Run benchmarks by name, or all of them: `python tests/benchmark.py clicks engine`.

Some can run in part, as in `everything:board,spinners`.
"""

import pkgutil
import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    every = [each.name for each in pkgutil.iter_modules([Path(__file__).parent / "benchmarks"])]
    for wanted in sys.argv[1:] or every:
        name, *parts = wanted.replace(":", ",").split(",")
        print(f"\n{name}")
        import_module(f"benchmarks.{name}").main(*parts)
