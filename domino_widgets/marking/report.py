"""The class picture, for a notebook or a terminal, in the language in force."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from ..core.phrases import Phrasebook, said
from ..drawing.charts import Bar

say = Phrasebook(__file__)

Rows = Sequence[Mapping[str, Any]]
Table = Callable[[str, Sequence[str], Iterable[Sequence[object]]], str]
_NAMES_SHOWN = 40
_PRACTICE_COLUMNS = ("name", "score", "out of", "answered", "all learnt on", "flags")
NAME, _FILE = say.about("gradebook", "Name"), say.about("gradebook", "File")
_OUT_OF, FLAGS = say.about("gradebook", "Out of"), say.about("gradebook", "Flags")


def report(draw: Table, book: Mapping[str, Rows], grids: str) -> str:
    """`grids` is drawn already, in the same form as `draw` gives."""
    rows = book["rows"]
    marked = sum(row["score"] is not None for row in rows)

    only_practice = bool(rows) and rows == book["practice"]
    holders = defaultdict(list)
    for each in book["holders"]:
        holders[each["misconception"], each["rule"]].append(each["name"])

    def table(caption: str, heads: Sequence[str], cells: Iterable[Sequence[object]]) -> str:
        return draw(said(caption), said(heads), map(said, cells))

    def who(mistake: Mapping[str, Any]) -> str:
        names = holders[mistake["misconception"], mistake["rule"]]
        shown, more = ", ".join(names[:_NAMES_SHOWN]), len(names) - _NAMES_SHOWN
        return say("{names} and {more} more", names=shown, more=more) if more > 0 else shown

    def share(count: int, total: int) -> Bar:
        return Bar(count / total, said(say("{count} of {total}", count=count, total=total)))

    parts = (
        table(
            say("For you to settle"),
            [
                say.about("gradebook", "About"),
                say.about("gradebook", "Doubt"),
                say.about("gradebook", "To settle it"),
            ],
            (list(each.values()) for each in book["doubts"]),
        ),
        grids,
        table(
            say("Rules, the least well known first"),
            [say.about("gradebook", "Rule"), say.about("gradebook", "Right")],
            ([each["rule"], share(each["right"], each["asked"])] for each in book["rules"]),
        ),
        table(
            say("Misconceptions to teach again"),
            [
                say.about("gradebook", "Misconception"),
                say.about("gradebook", "In"),
                say.about("gradebook", "Students"),
                say.about("gradebook", "Who"),
            ],
            (
                [each["misconception"], each["rule"], share(each["students"], marked), who(each)]
                for each in book["misconceptions"]
            ),
        ),
        table(
            say("Students: {marked} of {total} marked", marked=marked, total=len(rows)),
            [NAME, say.about("gradebook", "Score"), _OUT_OF, FLAGS],
            ([row["name"], row["score"], row["out of"], row["flags"]] for row in rows),
        )
        * (not only_practice),
        table(
            say.about("gradebook", "Practice"),
            [
                NAME,
                say.about("gradebook", "Rules learnt"),
                _OUT_OF,
                say.about("gradebook", "Answered"),
                say.about("gradebook", "All learnt on"),
                FLAGS,
            ],
            ([row[column] for column in _PRACTICE_COLUMNS] for row in book["practice"]),
        ),
        table(
            say.about("gradebook", "Could not be read"),
            [_FILE, say.about("gradebook", "Problem")],
            ([each["file"], each["problem"]] for each in book["unreadable"]),
        ),
        table(
            say.about("gradebook", "Set aside"),
            [_FILE, NAME, say.about("gradebook", "Reason")],
            (list(each.values()) for each in book["set_aside"]),
        ),
    )
    return "".join(parts).rstrip() or said(say("No work was found."))
