"""Run benchmarks by name, or all of them: `python tests/benchmark.py scenes`."""

import sys
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    every = sorted(path.stem for path in (Path(__file__).parent / "benchmarks").glob("*.py"))
    for name in sys.argv[1:] or every:
        print(f"\n{name}")
        import_module(f"benchmarks.{name}").main()
