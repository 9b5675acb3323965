"""How a game looks and reads: its `View`, and the parts of a table."""

from ..drawing.geometry import ANGLES, empty_table, footprint, laid_out
from ..drawing.scene import (
    Button,
    Group,
    Label,
    Lane,
    Layout,
    Link,
    Outcome,
    Picking,
    Piece,
    Pile,
    Point,
    Pose,
    Table,
    Target,
    move_action,
    piece,
    spoken,
)
from ..drawing.sketch import Sketch
from ..drawing.view import View

__all__ = [
    "ANGLES",
    "Button",
    "Group",
    "Label",
    "Lane",
    "Layout",
    "Link",
    "Outcome",
    "Picking",
    "Piece",
    "Pile",
    "Point",
    "Pose",
    "Sketch",
    "Table",
    "Target",
    "View",
    "empty_table",
    "footprint",
    "laid_out",
    "move_action",
    "piece",
    "spoken",
]
