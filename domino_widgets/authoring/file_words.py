"""Which values in a lesson or quiz file are words for the learner."""

from collections.abc import Callable
from typing import Any

_WORDS = {
    *("title", "recap", "lead_in", "prompt", "text", "task", "hints"),
    *("choices", "feedback", "otherwise", "success", "explanation"),
}
_HOLDERS = {"step", "question", "then"}


def with_words_changed(document: dict[str, Any], change: Callable[[str], str]) -> dict[str, Any]:
    """A file's contents with `change` applied to each of its texts, outer spaces removed."""

    def changed(value: Any, is_words: bool) -> Any:
        if isinstance(value, list):
            return [changed(each, is_words) for each in value]
        if isinstance(value, dict):
            return {
                key: changed(each, is_words or key in _WORDS)
                if is_words or key in _WORDS | _HOLDERS
                else each
                for key, each in value.items()
            }
        has_words = is_words and isinstance(value, str) and value.strip()
        return change(value.strip()) if has_words else value

    return dict(changed(document, False))
