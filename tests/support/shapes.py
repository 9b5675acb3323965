"""Checking a layout from its poses alone, as an eye would."""

import math
from itertools import combinations


def squares(name, pose):
    """A tile's two halves, each as (face, x, y)."""
    x, y, angle = pose
    dx, dy = round(math.cos(math.radians(angle))) / 2, round(math.sin(math.radians(angle))) / 2
    low, high = name.split("-")
    return [(low, x - dx, y - dy), (high, x + dx, y + dy)]


def contacts(poses):
    """Pairs of tiles that share some edge, with the faces that meet. Fails if any overlap."""
    found = {}
    halves = [(name, *half) for name, pose in poses.items() for half in squares(name, pose)]
    for (one, face, x, y), (other, other_face, u, v) in combinations(halves, 2):
        dx, dy = abs(x - u), abs(y - v)
        if one != other and dx <= 1 and dy <= 1:
            assert max(dx, dy) == 1, f"{one} overlaps {other}"
            if min(dx, dy) < 1:
                found.setdefault(frozenset((one, other)), []).append({one: face, other: other_face})
    return found


def assert_spots_are_clear(layout):
    centres = [half[1:] for name, pose in layout["poses"].items() for half in squares(name, pose)]
    left, top, width, height = layout["box"]
    spots = list(layout["spots"].values())
    for x, y in centres + spots:
        assert left <= x - 0.5 and x + 0.5 <= left + width + 0.01
        assert top <= y - 0.5 and y + 0.5 <= top + height + 0.01
    for index, (x, y) in enumerate(spots):
        assert all(max(abs(x - u), abs(y - v)) >= 1 for u, v in centres + spots[:index])
