"""A screen: everything that one widget shows, as plain JSON data."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired, TypedDict

from ..drawing.scene import Button, Point, Scene, Spotlight


class Notice(TypedDict):
    """`tone` is "right", "wrong" or "plain"."""

    tone: str
    text: str


class Header(TypedDict):
    title: str
    detail: str
    buttons: list[Button]


class ScoreSheet(TypedDict):
    """Points by round. The first row names the columns and the last has the totals."""

    title: str
    rows: list[list[str]]
    open: bool


class LeadChart(TypedDict):
    """A chart. Places are percentages from its top left, and a lead of nothing is half way down."""

    title: str
    # The chart in words, and the labels of its top and bottom edges.
    summary: str
    top: str
    bottom: str
    line: list[Point]
    mistakes: list[Point]
    now: float


class Screen(TypedDict):
    header: Header
    scene: NotRequired[Scene]
    # Patches that lead back from `scene` through the moves since the last screen.
    rewind: NotRequired[list[Any]]
    # Whether bots have yet to answer the move on show, so that another screen will follow.
    thinking: NotRequired[bool]
    # Whether others' moves have left it to this viewer, who must be able to see what to do.
    calls: NotRequired[bool]
    notice: NotRequired[Notice]
    spotlight: NotRequired[Spotlight]
    sheet: NotRequired[ScoreSheet]
    chart: NotRequired[LeadChart]
    # A board's rules card, as safe HTML. A widget sends it apart, and only when it changes.
    rules: NotRequired[str]
    # A lesson or quiz, from which the front end makes the page round the scene.
    deck: NotRequired[Mapping[str, object]]
    # Shown until it is mended, such as that saving has failed.
    warning: NotRequired[str]
    # Whether running the cell again would lose work.
    unsaved: NotRequired[bool]
    # Whether it is drawn large, for a projector.
    present: NotRequired[bool]
    revision: NotRequired[int]


def rewind_patches(scenes: Sequence[Mapping[str, object]]) -> list[Any]:
    """Patches from the last scene back to the first. They are far smaller than the scenes."""
    return [_patch(scenes[n], scenes[n - 1]) for n in range(len(scenes) - 1, 0, -1)]


def _patch(old: object, new: object) -> Any:
    """`[value]` replaces, `[]` deletes, and a dict patches by key, or by index and "length"."""
    if isinstance(old, list) and isinstance(new, list):
        return _patch(_indexed(old), _indexed(new)) | {"length": [len(new)]}
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [new]
    patch: dict[str, Any] = {key: [] for key in old if key not in new}
    for key, value in new.items():
        if key not in old:
            patch[key] = [value]
        elif old[key] != value:
            patch[key] = _patch(old[key], value)
    return patch


def _indexed(items: list[object]) -> dict[str, object]:
    return {str(index): item for index, item in enumerate(items)}
