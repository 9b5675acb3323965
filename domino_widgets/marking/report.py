"""The class picture, for a notebook or a terminal."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..drawing.charts import Bar

Rows = Sequence[Mapping[str, Any]]
Table = Callable[[str, Sequence[str], Iterable[Sequence[object]]], str]
_MISCONCEPTIONS_SHOWN = 10


def report(table: Table, rows: Rows, rules: Rows, misconceptions: Rows, unreadable: Rows) -> str:
    marked = sum(row["score"] is not None for row in rows)

    def share(count: int, total: int) -> Bar:
        return Bar(count / total, f"{count} of {total}")

    parts = (
        table(
            "Rules, the least well known first",
            ["Rule", "Right"],
            ([each["rule"], share(each["right"], each["asked"])] for each in rules),
        ),
        table(
            "Misconceptions to teach again",
            ["Misconception", "In", "Students"],
            (
                [each["misconception"], each["rule"], share(each["students"], marked)]
                for each in misconceptions[:_MISCONCEPTIONS_SHOWN]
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
            ([each["file"], each["problem"]] for each in unreadable),
        ),
    )
    return "".join(parts).rstrip() or "No work was found."
