"""A draft as text to paste: Python, or a step of a lesson's file."""

import json
from collections.abc import Sequence

from ..authoring.toml_text import assignments
from ..core.moves import Move
from .draft import Draft


def python_code(draft: Draft) -> str:
    keywords = (f"{name}={_python(value)}" for name, value in draft.keywords.items())
    return f"dw.position({', '.join([_python(draft.game), *keywords])})"


def lesson_step(draft: Draft, prompt: str, accepted: Sequence[Move]) -> str:
    """It names its game, so it can go in any file."""
    position = {"game": draft.game, **draft.keywords}
    step = {"prompt": prompt, "accept": [str(move) for move in accepted], "position": position}
    return "\n".join(["[[step]]", *assignments(step), ""])


def _python(value: object) -> str:
    """Text has double quotes, as in the manual."""
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str | list) else repr(value)
