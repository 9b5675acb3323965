"""The table of All Fives: a line, the spinner's two further arms, and their count."""

from typing import NamedTuple

from ...gamekit import Phrasebook, SetupError, Tile, as_text, located
from ...gamekit.line import Laid, Line, read_line

say = Phrasebook(__file__)

ARMS = ("up", "down")
_ARM_NAMES = (say("The upper arm"), say("The lower arm"))


class Cross(NamedTuple):
    """`up` and `down` run outwards from the spinner."""

    line: Line = Line()
    spinner: Tile | None = None
    up: Line = Line()
    down: Line = Line()

    @property
    def is_open(self) -> bool:
        """Whether the line runs through the spinner on both sides."""
        return len(self.ends) > 2

    @property
    def ends(self) -> tuple[int, ...]:
        line, spinner, up, down = self
        if spinner is None:
            return line.ends
        first, last, number = line[0], line[-1], spinner.low
        if (number, number) in (first, last):
            return first.left, last.right
        upper, lower = up[-1].right if up else number, down[-1].right if down else number
        return first.left, last.right, upper, lower

    @property
    def tiles(self) -> list[Tile]:
        return [laid.tile for laid in (*self.line, *self.up, *self.down)]

    @property
    def counts(self) -> dict[str, int]:
        """What each end is worth. An arm that is not started counts nothing."""
        arms = zip(ARMS, self[2:], strict=True)
        return self.line.counts | {name: arm[-1].count_as_tip for name, arm in arms if arm}

    @property
    def total(self) -> int:
        line, _, up, down = self
        return (
            line.total + (up[-1].count_as_tip if up else 0) + (down[-1].count_as_tip if down else 0)
        )

    @property
    def faults(self) -> list[str]:
        """What is wrong with the way that its arms meet the line."""
        faults = []
        for name, arm in zip(_ARM_NAMES, self[2:], strict=True):
            if arm and not self.is_open:
                faults.append(
                    say(
                        "{arm} needs a spinner with a tile on both sides of it in the line.",
                        arm=name,
                    )
                )
            if arm and self.spinner and arm[0].left != self.spinner.low:
                faults.append(
                    say(
                        "{arm} runs outwards from {tile}, so it must begin with {number}.",
                        arm=name,
                        tile=self.spinner,
                        number=self.spinner.low,
                    )
                )
        return faults

    def extended(self, tile: Tile, side: str | None) -> "Cross":
        line, spinner, up, down = self
        if side == "up":
            return Cross(line, spinner, self._longer(up, tile), down)
        if side == "down":
            return Cross(line, spinner, up, self._longer(down, tile))
        spinner = spinner or (tile if tile.is_double else None)
        return Cross(line.extended(tile, side), spinner, up, down)

    def _longer(self, arm: Line, tile: Tile) -> Line:
        if arm:
            return arm.extended(tile, "right")
        assert self.spinner
        return Line([Laid(self.spinner.low, tile.other(self.spinner.low))])


def read_cross(line: object, up: object, down: object, spinner: object) -> Cross:
    laid = read_line(line)
    doubles = [each.tile for each in laid if each.tile.is_double]
    with located("spinner"):
        chosen = next(iter(doubles), None) if spinner is None else Tile.parse(as_text(spinner))
        if chosen and chosen not in doubles:
            raise SetupError(f"{chosen} is not a double in the line.")
    cross = Cross(laid, chosen, read_line(up, "up"), read_line(down, "down"))
    for fault in cross.faults:
        raise SetupError(fault)
    return cross
