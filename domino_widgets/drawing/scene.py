"""A scene: all that one viewer may see and do, as plain JSON data.

Lengths are in half-tiles. A pose is the centre of a tile, then the direction from its low half
to its high half in degrees clockwise from the right.
"""

from functools import cache
from typing import NotRequired, TypedDict

from ..core.phrases import Phrasebook
from ..core.tiles import WILD, Tile

say = Phrasebook(__file__)

Point = tuple[float, float]
Pose = tuple[float, float, int]
# A curve from an end to a tile that had no room beside it: its start, control point and finish.
Link = tuple[Point, Point, Point]
Action = dict[str, str | int]


class Piece(TypedDict):
    """A face-up tile. Its id is its notation, which also names its two faces."""

    id: str
    name: str
    mark: NotRequired[str]
    caption: NotRequired[str]
    # Present when the player must choose between these targets.
    targets: NotRequired[list[str]]
    # The one target that it fits, where the player is told which tiles are playable.
    goesTo: NotRequired[str]


class Target(TypedDict):
    """A place to play. A move is a piece's id, a space and a target's id."""

    id: str
    label: str
    caption: str
    name: str
    closed: NotRequired[bool]
    # Its caption goes over it, not under it.
    above: NotRequired[bool]
    # Its label in the row of ends, where those that read the same share one button.
    row: NotRequired[str]


class Label(TypedDict):
    """Words centred on a point. Those "beside" it start there; a "wild" one is a half's number.

    A "fold" counts the tiles that a row hides there.
    """

    at: Point
    text: str
    kind: NotRequired[str]


class Lane(TypedDict):
    """The band under one row of tiles. Its id is that of the row's target."""

    id: str
    title: str
    # Whether the viewer may play there, and whether they must.
    open: bool
    urgent: NotRequired[bool]
    # What the flag by its title means, if it has one.
    marker: NotRequired[str]
    # Once it is laid out: where it is, and how much of its width the title and flag have.
    box: NotRequired[tuple[float, float, float, float]]
    gutter: NotRequired[float]


class Layout(TypedDict):
    box: tuple[float, float, float, float]
    poses: dict[str, Pose]
    spots: dict[str, Point]
    labels: list[Label]
    # Outlines of tiles that are still owed.
    slots: NotRequired[list[Pose]]
    links: NotRequired[list[Link]]
    lanes: NotRequired[list[Lane]]
    # Where the middle is folded away: its marker, and the same table laid out whole.
    fold: NotRequired[Label]
    whole: NotRequired["Layout"]


class Group(TypedDict):
    """Tiles that stand side by side under a title, such as a trick."""

    id: str
    title: str
    caption: str
    pieces: list[Piece]
    # The caption of each place that is still empty.
    blanks: NotRequired[list[str]]
    minor: NotRequired[bool]
    pickable: NotRequired[bool]
    # The pieces are set apart in runs of this many.
    run: NotRequired[int]


class Table(TypedDict):
    """The middle of the felt: pieces in a layout, or groups."""

    summary: str
    pieces: dict[str, Piece]
    targets: dict[str, Target]
    wide: NotRequired[Layout]
    narrow: NotRequired[Layout]
    # A line is shown whole where there is room, but a lesson saves this one for after the move.
    foldsInLesson: NotRequired[bool]
    # It grows in every direction, so it can be panned and zoomed, and its ends are also buttons.
    roams: NotRequired[bool]
    groups: NotRequired[list[Group]]
    # A sum that is kept up as play goes on.
    tally: NotRequired["Sum"]
    # There is something to read, so a replay stays on it longer.
    lingers: NotRequired[bool]


class Picking(TypedDict):
    """A click picks a tile instead of playing it."""

    most: int
    # With `most` picked, this word and their ids are sent as a move to preview.
    preview: NotRequired[str]


class Button(TypedDict):
    label: str
    action: Action
    primary: NotRequired[bool]
    disabled: NotRequired[bool]
    # A question that a dialog asks first.
    confirm: NotRequired[str]
    # A few small words under the label, on what it costs.
    note: NotRequired[str]
    # The field of the action to which the picked tiles are added.
    picks: NotRequired[str]
    # Quick clicks on it each count.
    repeats: NotRequired[bool]


class Pile(TypedDict):
    label: str
    name: str
    count: int
    action: NotRequired[Action]
    primary: NotRequired[bool]


class Seat(TypedDict):
    """Face-down tiles are only counted, so nothing can tell them apart."""

    seat: int
    name: str
    tag: str
    score: str
    note: str
    active: bool
    hidden: int
    shown: list[Piece]


class Figure(TypedDict):
    """One part of a worked sum, such as `+ 38` over `Bot 2`."""

    sign: str
    value: int
    caption: str


class Sum(TypedDict):
    name: str
    text: str
    figures: list[Figure]


class Outcome(TypedDict):
    title: str
    text: str
    sums: list[Sum]


class Scene(TypedDict):
    coloured: bool
    others: list[Seat]
    home: Seat
    table: Table
    piles: list[Pile]
    # Whether the home seat can move now.
    live: bool
    prompt: str
    buttons: list[Button]
    picking: NotRequired[Picking]
    # The viewer may put their own tiles in any order.
    arranges: NotRequired[bool]
    outcome: Outcome | None
    log: list[str]
    # The seat that made the latest move, where a newly played tile comes from.
    mover: int | None


class Spotlight(TypedDict, total=False):
    """What a hint points at."""

    pieces: list[str]
    target: str
    move: str


@cache
def spoken(tile: Tile) -> str:
    """Screen readers would say "2-5" as a subtraction or a range."""
    low, high = (say("wild") if half == WILD else half for half in (tile.low, tile.high))
    if tile.is_double:
        return say("double {number}", number=low)
    # Translators: a tile, as a screen reader says it.
    return say("{low} and {high}", low=low, high=high)


def piece(tile: Tile, mark: str = "") -> Piece:
    made = Piece(id=str(tile), name=spoken(tile))
    if mark:
        made["mark"] = mark
    return made


def move_action(move: object) -> Action:
    return {"type": "move", "move": str(move)}


def button(label: str, kind: str, *, primary: bool = False, disabled: bool = False) -> Button:
    return Button(label=label, action={"type": kind}, primary=primary, disabled=disabled)
