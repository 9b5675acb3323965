"""Pupils against rules. Every cell says in signs and words what its colour says."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from html import escape
from typing import NamedTuple

from ..authoring.syllabus import rule_titles
from ..core.phrases import Phrasebook, joined, said
from ..core.text import printable
from ..drawing.charts import NO_MATHJAX, text_table
from ..teaching.practice.mastery import Mastery, Skill
from ..teaching.practice.pages import level_of
from .report import NAME
from .rules_and_mistakes import Cards, Row, RuleName

say = Phrasebook(__file__)

# A sign and a colour for a rule that is known, partly known and not known.
_KNOWN, _PARTLY, _UNKNOWN = ("✓", "42,157,130"), ("◐", "214,150,0"), ("✗", "214,72,48")
_LEVELS = {
    "learnt": say.about("a rule, in the gradebook", "learnt"),
    "nearly": say.about("a rule, in the gradebook", "nearly"),
    "learning": say.about("a rule, in the gradebook", "learning"),
}
_CELL = "padding:.3em .5em;text-align:center;vertical-align:bottom"


class Cell(NamedTuple):
    share: float
    text: str
    look: tuple[str, str]


class Grid(NamedTuple):
    """A pupil has a cell for each rule that they were asked about."""

    caption: str
    rules: list[str]
    cells: dict[str, dict[str, Cell]]

    def rows(self) -> list[Row]:
        return [
            {"name": name, **{r: own[r].share if r in own else None for r in self.rules}}
            for name, own in self.cells.items()
        ]

    def text(self) -> str:
        """Rules go by number, since a terminal is too narrow for their names."""
        if not self.rules:
            return ""
        numbers = [str(number) for number in range(1, len(self.rules) + 1)]
        rows = (
            [name, *(said(own[rule].text) if rule in own else "-" for rule in self.rules)]
            for name, own in self.cells.items()
        )
        key = "".join(f"  {n}: {printable(rule)}\n" for n, rule in enumerate(said(self.rules), 1))
        table = text_table(said(self.caption), [said(NAME), *numbers], rows)
        return f"{table.rstrip()}\n{key}\n"

    def html(self) -> str:
        if not self.rules:
            return ""
        heads = "".join(
            f'<th scope="col" style="{_CELL};white-space:normal;font-size:.9em">{_safe(rule)}</th>'
            for rule in self.rules
        )
        body = "".join(
            f'<tr><th scope="row" style="{_CELL};text-align:left;white-space:nowrap">{_safe(name)}'
            f"</th>{''.join(_cell_html(own.get(rule)) for rule in self.rules)}</tr>"
            for name, own in self.cells.items()
        )
        return (
            f'<div class="{NO_MATHJAX}" style="overflow-x:auto;margin-bottom:1em">'
            '<table style="margin:0;table-layout:auto;font-size:1em">'
            f'<caption style="caption-side:top;{_CELL};text-align:left;font-weight:700;'
            f'color:inherit">{_safe(self.caption)}</caption>'
            f'<thead><tr><th style="{_CELL};text-align:left">{_safe(NAME)}</th>{heads}</tr></thead>'
            f"<tbody>{body}</tbody></table></div>"
        )


def quiz_grid(names: Iterable[str], sittings: Mapping[str, Cards], named: RuleName) -> Grid:
    asked = [(name, work) for name, sitting in sittings.items() for work in sitting]
    headings = _headings(dict.fromkeys((named(w.card), w.card.topic) for _, w in asked))
    total, right = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for name, work in asked:
        place = name, headings[named(work.card), work.card.topic]
        total[place] += 1
        right[place] += work.state == "right"
    cells: dict[str, dict[str, Cell]] = {name: {} for name in names}
    for (name, rule), count in total.items():
        share = right[name, rule] / count
        look = _KNOWN if share == 1 else _PARTLY if share else _UNKNOWN
        cells[name][rule] = Cell(round(share, 2), f"{right[name, rule]}/{count}", look)
    return Grid(say("Who knows what: questions right"), list(headings.values()), cells)


def practice_grid(names: Iterable[str], masteries: Mapping[str, Mastery]) -> Grid:
    titles = titles_in(masteries.values())
    headings = _headings([(title, topic) for topic, title in titles.items()])
    cells: dict[str, dict[str, Cell]] = {name: {} for name in names}
    for name, mastery in masteries.items():
        met = ((topic, skill) for topic, skill in mastery.skills.items() if skill.answered)
        cells[name] = {headings[titles[topic], topic]: _skill_cell(skill) for topic, skill in met}
    return Grid(say("Who knows what: practice"), list(headings.values()), cells)


def titles_in(masteries: Collection[Mastery]) -> dict[str, str]:
    own = {name: topic for each in masteries for name, topic in each.own_topics.items()}
    return rule_titles((topic for each in masteries for topic in each.skills), own)


def _skill_cell(skill: Skill) -> Cell:
    # Rounded down, so that no rule looks learnt before it is.
    share = int(skill.known * 100) / 100
    if skill.just_missed and not skill.learnt:
        return Cell(share, say.about("a rule, in the gradebook", "missed"), _UNKNOWN)
    return Cell(share, _LEVELS[level_of(skill)], _KNOWN if skill.learnt else _PARTLY)


def _headings(rules: Iterable[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """A heading of its own for each title and topic, since it is also a key in a row."""
    headings: dict[tuple[str, str], str] = {}
    taken = {"name"}
    for title, topic in rules:
        heading = title
        while heading in taken:
            heading = joined([heading, f"({topic})" if topic else say("(your question)")])
        taken.add(headings.setdefault((title, topic), heading))
    return headings


def _cell_html(cell: Cell | None) -> str:
    if not cell:
        return f'<td style="{_CELL}">–</td>'
    sign, colour = cell.look
    style = f"{_CELL};white-space:nowrap;background-color:rgba({colour},.25)"
    return f'<td style="{style}">{sign} {_safe(cell.text)}</td>'


def _safe(text: str) -> str:
    return escape(printable(said(text)))
