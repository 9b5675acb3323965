"""Laying out four arms round a double. Each bends clockwise, so keeps to its own quarter."""

from collections.abc import Sequence

from ...gamekit import Phrasebook, Tile, joined
from ...gamekit.line import Laid
from ...gamekit.line.view import Snake
from ...gamekit.views import Label, Layout, Point, Pose, laid_out

say = Phrasebook(__file__)

_SPINNER = say("spinner")
_ROW, _MARGIN, _UPRIGHT = 12, 4, 3
# For the left, right, upper and lower arm: its heading, and how far from the centre it starts.
_ARMS = ((180, 0.5), (0, 0.5), (270, 1.0), (90, 1.0))
# An open upper arm pushes the label aside. U+FE0E keeps its arrow from becoming an emoji.
_POINTING = Label(at=(1.05, -1.4), text=joined(["↙\ufe0e", _SPINNER]), kind="beside")


def cross_layout(
    line: Sequence[Laid], centre: Tile, upright: Sequence[Sequence[Laid]], ends: Sequence[str]
) -> Layout:
    """`upright` is the upper and lower arm, outwards. `ends` names the two or four open ends."""
    at = line.index(Laid(centre.low, centre.high))
    left = [laid.turned for laid in reversed(line[:at])]
    poses: dict[str, Pose] = {str(centre): (0, 0, 90)}
    spots = {}
    for end, arm, (angle, start) in zip(
        ends, (left, line[at + 1 :], *upright), _ARMS, strict=False
    ):
        snake = Snake(arm, _UPRIGHT, elbow=True) if angle % 180 else Snake(arm, _ROW, _MARGIN)
        for name, (x, y, turned) in snake.poses.items():
            poses[name] = (*_turned(x + start, y, angle), (turned + angle) % 360)
        spots[end] = _turned(snake.spot[0] + start, snake.spot[1], angle)
    label = _POINTING if len(ends) > 2 else Label(at=(0, -1.35), text=_SPINNER)
    return laid_out(poses, spots, [label], [(-5, -1.65, 5, 1.65)])


def _turned(x: float, y: float, angle: int) -> Point:
    for _ in range(angle // 90):
        x, y = -y, x
    # Adding zero turns -0.0 into 0.0.
    return round(x, 2) + 0, round(y, 2) + 0
