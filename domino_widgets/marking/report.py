"""The class picture, for a notebook or a terminal."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..drawing.charts import Bar

Rows = Sequence[Mapping[str, Any]]
Table = Callable[[str, Sequence[str], Iterable[Sequence[object]]], str]
_MISCONCEPTIONS_SHOWN = 10


def report(table: Table, book: Mapping[str, Rows]) -> str:
    rows = book["rows"]
    marked = sum(row["score"] is not None for row in rows)

    def share(count: int, total: int) -> Bar:
        return Bar(count / total, f"{count} of {total}")

    parts = (
        table(
            "For you to settle",
            ["About", "Doubt", "To settle it"],
            (list(each.values()) for each in book["doubts"]),
        ),
        table(
            "Rules, the least well known first",
            ["Rule", "Right"],
            ([each["rule"], share(each["right"], each["asked"])] for each in book["rules"]),
        ),
        table(
            "Misconceptions to teach again",
            ["Misconception", "In", "Students"],
            (
                [each["misconception"], each["rule"], share(each["students"], marked)]
                for each in book["misconceptions"][:_MISCONCEPTIONS_SHOWN]
            ),
        ),
        table(
            f"Students: {marked} of {len(rows)} marked",
            ["Name", "Score", "Out of", "Flags"],
            ([row["name"], row["score"], row["out of"], row["flags"]] for row in rows),
        ),
        table(
            "Could not be read",
            ["File", "Problem"],
            ([each["file"], each["problem"]] for each in book["unreadable"]),
        ),
        table(
            "Set aside",
            ["File", "Name", "Reason"],
            (list(each.values()) for each in book["set_aside"]),
        ),
    )
    return "".join(parts).rstrip() or "No work was found."
