"""Asking for the same cards in a second process, where `hash()` and the order of sets differ.

That is how a function will be run when work is resumed or marked.
"""

import json
import os
import pickle
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

from .calling import TopicFunction, card_from, parts_of
from .naming import innermost

# A slow function is asked again for only as many seeds as fit in this time.
REPEAT_SECONDS = 5
_PATIENCE_SECONDS = 30
_INSIDE = "DOMINO_WIDGETS_CHECKING_TOPICS"

_Parts = dict[str, str]


def packed(function: TopicFunction) -> bytes:
    """Empty if it cannot be sent. Its own module goes by value, so that it is not run again."""
    if sys.platform == "emscripten" or _INSIDE in os.environ:
        return b""
    import cloudpickle

    name = getattr(innermost(function), "__module__", None) or ""
    module = None if name.startswith("domino_widgets") else sys.modules.get(name)
    ours = module is not None and name not in cloudpickle.list_registry_pickle_by_value()
    try:
        if ours:
            cloudpickle.register_pickle_by_value(module)
        return bytes(cloudpickle.dumps(function))
    except Exception:
        return b""
    finally:
        if ours:
            with suppress(ValueError):
                cloudpickle.unregister_pickle_by_value(module)


def parts_elsewhere(asked: Mapping[str, tuple[bytes, Sequence[int]]]) -> dict[str, list[_Parts]]:
    """By name, each packed function's cards for its seeds, as far as they could be made."""
    asked = {name: each for name, each in asked.items() if each[0] and each[1]}
    if not asked:
        return {}
    environment = os.environ | {
        _INSIDE: "1",
        "PYTHONHASHSEED": "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1",
        "PYTHONPATH": os.pathsep.join(str(each) or os.curdir for each in sys.path),
    }
    try:
        run = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps(asked),
            capture_output=True,
            env=environment,
            timeout=_PATIENCE_SECONDS + REPEAT_SECONDS * len(asked),
            check=True,
        )
        return dict(json.loads(run.stdout.splitlines()[-1]))
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        return {}


def _answer() -> None:
    found: dict[str, list[_Parts]] = {}
    for name, (sent, seeds) in pickle.load(sys.stdin.buffer).items():
        found[name] = []
        # Failing here proves nothing: it may need a game that only the notebook has registered.
        with suppress(Exception):
            function, until = pickle.loads(sent), time.monotonic() + REPEAT_SECONDS
            for seed in seeds:
                found[name].append(parts_of(card_from(function, name, seed)))
                if time.monotonic() > until:
                    break
    print(f"\n{json.dumps(found)}")


if __name__ == "__main__":
    _answer()
