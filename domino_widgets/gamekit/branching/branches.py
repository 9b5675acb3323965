"""Laying out tiles that branch. Each goes down in play order and is never moved.

Points are complex numbers on a grid of quarter-tiles, so a half is a square two steps wide.
"""

from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from ...drawing.geometry import ANGLES
from ...drawing.scene import Link, Point, Pose

_HEADINGS = (1, 1j, -1, -1j)
# Squares with centres this close would touch or overlap.
_AROUND = [complex(x, y) for x in range(-2, 3) for y in range(-2, 3)]
# Where an end will want room, as steps ahead of its tip and to the side: enough for a double.
_PROBES = (4, 6, 8, 11, 2 + 3j, 2 - 3j, 4 + 4j, 4 - 4j, 2 + 6j, 2 - 6j, 7 + 5j, 7 - 5j)
_ELBOW_ROOM = 11
_CROWDING, _BLOCKED, _SPREAD, _BEND = 0.05, 4.0, 0.022, 1.5
# Screens are wider than they are high, so growing sideways costs less.
_ASPECT = 2.3


class Node(NamedTuple):
    """A tile to lay against tile number `parent`. With `arms`, it lies crosswise and branches."""

    parent: int | None
    low_half_touches: bool
    arms: int = 0


class _Place(NamedTuple):
    """The centres of a tile's two halves, the one that touches its parent first."""

    first: complex
    second: complex

    @property
    def heading(self) -> complex:
        return (self.second - self.first) / 2

    @property
    def spot(self) -> complex:
        return self.second + 2 * self.heading

    def pose(self, forwards: bool = True) -> Pose:
        heading = self.heading if forwards else -self.heading
        return (
            *_point((self.first + self.second) / 2),
            ANGLES[int(heading.real), int(heading.imag)],
        )


class _Claim(NamedTuple):
    """A place that is taken, and the bit that marks the ground around it."""

    place: _Place
    bit: int

    @property
    def spot_bit(self) -> int:
        return self.bit << 1


class Branches:
    """A laid-out table. Tiles are numbered in play order."""

    def __init__(self) -> None:
        self.links: tuple[Link, ...] = ()
        self._tiles: tuple[tuple[Node, _Claim], ...] = ()
        # The arms that each branching tile has reserved and not yet been given.
        self._slots: dict[int, tuple[_Claim, ...]] = {}
        self._ends: dict[int, _Place] = {}
        # For each point, the claims that a square there would touch.
        self._ground: dict[complex, int] = {}
        self._released = 0
        self._next_bit = 1

    def pose(self, number: int) -> Pose:
        node, claim = self._tiles[number]
        return claim.place.pose(node.low_half_touches)

    def halves(self, number: int) -> tuple[Point, Point]:
        """The centres of a tile's halves, the touching one first."""
        place = self._tiles[number][1].place
        return _point(place.first), _point(place.second)

    def slots(self, number: int) -> list[Pose]:
        return [claim.place.pose() for claim in self._slots.get(number, ())]

    def spot(self, number: int) -> Point:
        """Where to mark the next place against a tile."""
        if slots := self.slots(number):
            return slots[0][:2]
        return _point(self._tiles[number][1].place.spot)

    def _with(self, node: Node) -> "Branches":
        grown = self._copy()
        if node.parent is None:
            grown._lay_opener(node)
        elif slots := self._slots.get(node.parent):
            grown._slots[node.parent] = slots[1:]
            grown._tiles += ((node, slots[0]),)
        else:
            grown = grown._extended(node, self._tiles[node.parent][1])
        return grown

    def _copy(self) -> "Branches":
        twin = copy(self)
        twin._slots, twin._ends, twin._ground = {**self._slots}, {**self._ends}, {**self._ground}
        return twin

    def _extended(self, node: Node, parent: _Claim) -> "Branches":
        self._released |= parent.spot_bit
        tip = self._ends.pop(parent.bit)
        if node.arms:
            grown = self._branched(node, tip.spot, tip.heading, parent.bit)
        else:
            grown = self._lengthened(node, _places_against(tip.second, tip.heading), parent.bit)
        return grown or self._linked(node, tip)

    def _lengthened(self, node: Node, places: list[_Place], beside: int) -> "Branches | None":
        if not (place := self._best(places, beside)):
            return None
        self._tiles += ((node, self._claim_end(place)),)
        return self

    def _branched(
        self, node: Node, centre: complex, heading: complex, beside: int
    ) -> "Branches | None":
        side = heading * 1j
        needed = (side, -side, 3 * side, -3 * side, 2 * heading, 4 * heading, 6 * heading)
        if not all(self._is_free(centre + offset, beside) for offset in needed):
            return None
        trial = self._copy()
        return trial if trial._branch(node, centre, heading) else None

    def _lay_opener(self, node: Node) -> None:
        """The first tile stands upright, with an arm off each side, or two off each long one."""
        sides = [-2, 2] if node.arms <= 4 else [-2 - 2j, 2 - 2j, -2 + 2j, 2 + 2j]
        places = [_Place(start, start + start.real) for start in map(complex, sides)]
        places += [_Place(-3j, -5j), _Place(3j, 5j)]
        self._tiles = ((node, self._claim(_Place(-1j, 1j))),)
        self._slots[0] = tuple(map(self._claim_end, places[: node.arms]))

    def _branch(self, node: Node, centre: complex, heading: complex) -> bool:
        """Lay a tile across `heading` and reserve its arms. False if one has no room."""
        side = heading * 1j
        claim = self._claim(_Place(centre - side, centre + side))
        slots = []
        for arm in (heading, side, -side)[: node.arms]:
            if arm == heading:
                # Off the long side an arm goes straight, or both its halves would touch.
                places = _places_against(centre, arm)[:1]
            else:
                places = _places_against(centre + arm, arm)[:3]
            if not (place := self._best(places, claim.bit)):
                return False
            slots.append(self._claim_end(place))
        self._slots[len(self._tiles)] = tuple(slots)
        self._tiles += ((node, claim),)
        return True

    def _linked(self, node: Node, tip: _Place) -> "Branches":
        """Where nothing fits against its end, a tile goes to the nearest free ground."""
        for offset in _outwards():
            start = tip.spot + offset
            if not self._is_free(start):
                continue
            away = [h for h in _HEADINGS if (offset * h.conjugate()).real > 0]
            if node.arms:
                trials = (self._branched(node, start, heading, 0) for heading in away)
                grown = next(filter(None, trials), None)
            else:
                grown = self._lengthened(node, [_Place(start, start + 2 * h) for h in away], 0)
            if grown:
                grown.links += (
                    (_point(tip.second + tip.heading), _point(tip.spot), _point(start)),
                )
                return grown
        raise AssertionError("The plane has no end.")

    def _best(self, places: list[_Place], beside: int) -> _Place | None:
        free = [
            (self._cost(place) + _BEND * bool(index), index)
            for index, place in enumerate(places)
            if all(self._is_free(point, beside) for point in (*place, place.spot))
        ]
        return places[min(free)[1]] if free else None

    def _cost(self, place: _Place) -> float:
        """Low where this end and all others keep room, and the table stays compact.

        Only exactly rounded arithmetic is used, so every machine makes the same choice.
        """
        tip, heading = place.second, place.heading
        blocked = sum(not self._is_free(tip + probe * heading) for probe in _PROBES)
        crowding = 0.0
        for other in self._ends.values():
            for point in (tip, tip + 4 * heading):
                gap = other.spot + 2 * other.heading - point
                crowding += max(0, _ELBOW_ROOM**2 - gap.real**2 - gap.imag**2)
        ahead = tip + 3 * heading
        spread = (ahead.real / _ASPECT) ** 2 + ahead.imag**2
        return _BLOCKED * blocked + _CROWDING * crowding + _SPREAD * spread

    def _is_free(self, point: complex, beside: int = 0) -> bool:
        return not self._ground.get(point, 0) & ~(self._released | beside)

    def _claim(self, place: _Place) -> _Claim:
        claim = _Claim(place, self._next_bit)
        self._next_bit <<= 2
        for centre in place:
            self._mark(centre, claim.bit)
        return claim

    def _claim_end(self, place: _Place) -> _Claim:
        """Take a place, and keep the square beyond it clear until it is played on."""
        claim = self._claim(place)
        self._mark(place.spot, claim.spot_bit)
        self._ends[claim.bit] = place
        return claim

    def _mark(self, centre: complex, bit: int) -> None:
        for offset in _AROUND:
            self._ground[centre + offset] = self._ground.get(centre + offset, 0) | bit


@lru_cache(maxsize=32)
def branches(nodes: tuple[Node, ...]) -> Branches:
    """The table for these tiles. One more tile than last time costs only that tile."""
    return branches(nodes[:-1])._with(nodes[-1]) if nodes else Branches()


def _places_against(tip: complex, heading: complex) -> list[_Place]:
    """Straight on, the two turns just beyond the tip, then the two off its sides."""
    ahead, sides = tip + 2 * heading, (heading * 1j, heading * -1j)
    return [
        *(_Place(ahead, ahead + 2 * way) for way in (heading, *sides)),
        *(_Place(tip + 2 * side, tip + 4 * side) for side in sides),
    ]


def _outwards() -> Iterator[complex]:
    """Every offset but zero, the nearest first."""
    for ring in range(1, 1000):
        yield from _ring(ring)


@lru_cache(maxsize=64)
def _ring(radius: int) -> list[complex]:
    span = range(-radius, radius + 1)
    return [
        complex(x, y) for x in span for y in span if (radius - 1) ** 2 < x * x + y * y <= radius**2
    ]


def _point(point: complex) -> Point:
    # Adding zero turns -0.0 into 0.0.
    return round(point.real / 2, 2) + 0, round(point.imag / 2, 2) + 0
