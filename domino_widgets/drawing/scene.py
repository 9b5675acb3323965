"""A scene: all that one viewer may see and do, as plain JSON data.

Lengths are in half-tiles. A pose is the centre of a tile, then the direction from its low half
to its high half in degrees clockwise from the right.
"""

from typing import NotRequired, TypedDict

from ..core.tiles import WILD, Tile

Pose = tuple[float, float, int]
Action = dict[str, str | int]


class Piece(TypedDict):
    """A face-up tile. Its id is its notation, which also names its two faces."""

    id: str
    name: str
    mark: NotRequired[str]
    # Present when the player must choose between these targets.
    targets: NotRequired[list[str]]


class Target(TypedDict):
    """A place to play. A move is a piece's id, a space and a target's id."""

    id: str
    label: str
    caption: str
    name: str


class Label(TypedDict):
    at: tuple[float, float]
    text: str


class Layout(TypedDict):
    box: tuple[float, float, float, float]
    poses: dict[str, Pose]
    spots: dict[str, tuple[float, float]]
    labels: list[Label]
    # Where the middle is folded away: its marker, and the same table laid out whole.
    fold: NotRequired[Label]
    whole: NotRequired["Layout"]


class Table(TypedDict):
    summary: str
    pieces: dict[str, Piece]
    targets: dict[str, Target]
    wide: Layout
    narrow: NotRequired[Layout]


class Button(TypedDict):
    label: str
    action: Action
    primary: NotRequired[bool]
    disabled: NotRequired[bool]
    # Shown in place of the label after the first click; the second click acts.
    confirm: NotRequired[str]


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
    outcome: Outcome | None
    log: list[str]
    # The seat that made the latest move, where a newly played tile comes from.
    mover: int | None


class Spotlight(TypedDict, total=False):
    """What a hint points at."""

    pieces: list[str]
    target: str
    move: str


def piece(tile: Tile, mark: str = "") -> Piece:
    # Screen readers say "2-5" as a subtraction or a range.
    low, high = ("wild" if half == WILD else str(half) for half in (tile.low, tile.high))
    made = Piece(id=str(tile), name=f"double {low}" if tile.is_double else f"{low} and {high}")
    if mark:
        made["mark"] = mark
    return made


def move_action(move: object) -> Action:
    return {"type": "move", "move": str(move)}


def button(label: str, kind: str, *, primary: bool = False, disabled: bool = False) -> Button:
    return Button(label=label, action={"type": kind}, primary=primary, disabled=disabled)
