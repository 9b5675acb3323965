"""A draft as text to paste: Python, or a step of a lesson's file."""

import json
from collections.abc import Sequence

from ..core.moves import Move
from .draft import Draft


def python_code(draft: Draft) -> str:
    keywords = (f"{name}={_python(value)}" for name, value in draft.keywords.items())
    return f"dw.position({', '.join([_python(draft.game), *keywords])})"


def lesson_step(draft: Draft, prompt: str, accepted: Sequence[Move]) -> str:
    """It names its game, so it can go in any file. Dotted keys let more be added after it."""
    position = {"game": draft.game, **draft.keywords}
    step: dict[str, object] = {"prompt": prompt, "accept": [str(move) for move in accepted]}
    step |= {f"position.{name}": value for name, value in position.items()}
    return "[[step]]\n" + "".join(f"{key} = {_toml(value)}\n" for key, value in step.items())


def _python(value: object) -> str:
    return _toml(value) if isinstance(value, str | list) else repr(value)


def _toml(value: object) -> str:
    """Text, numbers, switches and lists of them are written as in JSON."""
    return json.dumps(value, ensure_ascii=False)
