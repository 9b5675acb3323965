"""A card compiled to a table of every reply that its screen can ask for."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NotRequired, TypedDict, cast

from ..authoring.recipes import states
from ..cards.card import Card, Path, Verdict
from ..cards.fraction_form import FractionForm
from ..cards.prose import to_html
from ..cards.questions import Question
from ..controllers.screen import rewind_patches
from ..core.phrases import joined
from ..drawing.offered import offered_moves
from ..drawing.scene import Scene, Spotlight
from ..registry import built_in
from ..teaching.card_screen import Face, Remark, face, remark
from ..work.card_progress import authors_choices
from ..work.events import encode
from ..work.questions import described
from .fraction_reading import refusal

_PLACING, _RECORDING = ("type", "card", "card_id", "recipe"), ("sitting", "id", "order")


class Reply(Remark):
    # The answer as it is stored.
    answer: NotRequired[str]
    reworded: NotRequired[str]


class StageHint(TypedDict):
    html: str
    spotlight: Spotlight


class StageTable(TypedDict):
    hints: list[StageHint]
    spotlight: Spotlight
    replies: dict[str, Reply]
    scene: NotRequired[Scene]
    rewind: NotRequired[list[Any]]
    replays: NotRequired[bool]
    # What a move that is made here is logged as following.
    after: NotRequired[str]
    # For a wrong move that is played out, the patches that lead back through it.
    refutations: NotRequired[dict[str, list[Any]]]


class Band(TypedDict):
    """The numbers that get the reply to `key`. Each end is a top and a bottom, in digits."""

    low: list[str]
    high: list[str]
    key: str


class CardTable(TypedDict):
    """Its stages are named by the right answers that lead to them, joined with "|"."""

    face: Face
    stages: dict[str, StageTable]
    solved: Path
    explanation: str
    otherwise: NotRequired[Remark]
    faults: NotRequired[dict[str, Remark]]
    # For fractions: a pattern that only this card refuses, and the reply to a wrong decimal.
    bands: NotRequired[list[Band]]
    doubt: NotRequired[tuple[str, Remark]]
    advice: NotRequired[list[tuple[str, Remark]]]
    # The event that asks it.
    asked: dict[str, Any]
    # The words of an author's choices, by key.
    labels: NotRequired[dict[str, str]]
    # Whether it is seeded and wholly ours, so that a mark earned on it can outlast its table.
    lasting: NotRequired[bool]


def card_table(card: Card, test: bool = False, whole: bool = False) -> CardTable:
    """A test is spared the scenes of wrong moves. Only a hand-in describes a card `whole`."""
    stages: dict[str, StageTable] = {}
    waiting: list[Path] = [()]
    while waiting:
        path = waiting.pop()
        table = stages["|".join(path)] = _stage_table(card, path, test)
        right = (reply["answer"] for reply in table["replies"].values() if reply["tone"] == "right")
        waiting += [(*path, answer) for answer in dict.fromkeys(right)]
    why = to_html(card.explanation)
    asked = encode(described(card))
    compiled = CardTable(
        face=face(card),
        stages=stages,
        solved=card.solving_path,
        explanation=why,
        asked={n: asked[n] for n in asked if n in _PLACING or (whole and n not in _RECORDING)},
    )
    if labels := authors_choices(card):
        compiled["labels"] = labels
    if states(card.recipe, "seed") and not card.origin and built_in(card.topic.partition("/")[0]):
        compiled["lasting"] = True
    if isinstance(card, Question):
        _add_other_replies(compiled, card)
    return compiled


def _stage_table(card: Card, path: Path, test: bool) -> StageTable:
    stage = card.stage_shown(path, test)
    table: StageTable = {
        "hints": [{"html": to_html(h.text), "spotlight": h.spotlight} for h in stage.hints],
        "spotlight": stage.spotlight or {},
        "replies": {},
    }
    if stage.scenes:
        table |= {"scene": stage.scenes[-1], "rewind": rewind_patches(stage.scenes)}
    if stage.replays:
        table["replays"] = True
    if (after := card.played_before(path)) is not None:
        table["after"] = after
    for answer in () if stage.done else _answers(card, stage.scenes[-1:]):
        verdict, spelling, _ = card.reply(path, answer)
        table["replies"][answer] = cast(Reply, {**remark(verdict), "answer": spelling})
        if test and spelling and (reworded := card.reworded(spelling)):
            table["replies"][answer]["reworded"] = reworded
        if answer == spelling and not test and (scenes := card.refutation(answer)):
            patches = rewind_patches([*scenes, stage.scenes[-1]])
            table.setdefault("refutations", {})[answer] = patches
    return table


def _add_other_replies(compiled: CardTable, card: Question) -> None:
    """For the numbers and picks of tiles that are too many to list."""
    compiled["otherwise"] = remark(Verdict(False, card.otherwise))
    if card.answered_by == "tiles":
        faults = card.feedback.items()
        compiled["faults"] = {tile: remark(Verdict(False, text)) for tile, text in faults}
    if isinstance(card.form, FractionForm):
        bands = card.form.bands
        compiled["bands"] = [Band(low=_ratio(a), high=_ratio(b), key=k) for a, b, k in bands]
        if doubt := card.form.doubt:
            compiled["doubt"] = doubt[0], refusal(doubt[1])
        compiled["advice"] = [
            (pattern, remark(Verdict(False, joined([card.otherwise, words], ""))))
            for pattern, words in card.form.advice
        ]


def _ratio(value: Fraction) -> list[str]:
    return [*map(str, value.as_integer_ratio())]


def _answers(card: Card, scenes: Sequence[Scene]) -> list[str]:
    if not isinstance(card, Question):
        return list(offered_moves(scenes[0]))
    if card.answered_by == "tiles":
        # Other picks are told apart by `faults`, since a hand has too many to list.
        return ["", *card.solving_path]
    return [*card.choice_labels, *card.solving_path, *card.feedback]
