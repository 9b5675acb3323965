"""A round of All Fives: one on a line, but for the spinner's arms."""

from dataclasses import dataclass

from ...gamekit import Move, Phrasebook, Tile
from ...gamekit.line import LineRound, LineSeen
from .cross import ARMS, Cross, read_cross

say = Phrasebook(__file__)


@dataclass(frozen=True, slots=True, repr=False)
class FivesSeen(LineSeen):
    """`ends` is left and right, then up and down once they are open."""

    @property
    def cross(self) -> Cross:
        table = self.tables[-1]
        assert isinstance(table, Cross)
        return table

    @property
    def spinner(self) -> Tile | None:
        return self.cross.spinner

    @property
    def count(self) -> int:
        return self.cross.total

    def table_parts(self) -> dict[str, object]:
        return self.cross._asdict()

    def tip(self, side: str, moves: int = -1) -> Tile | None:
        cross = self.tables[moves]
        assert isinstance(cross, Cross)
        if side not in ARMS:
            return LineSeen.tip(self, side, moves)
        arm = cross.up if side == "up" else cross.down
        return arm[-1].tile if arm else cross.spinner


class FivesRound(LineRound):
    __slots__ = ()
    seen_type = FivesSeen

    @staticmethod
    def read_table(
        line: object = "", up: object = "", down: object = "", spinner: object = None
    ) -> tuple[Cross, dict[str, str]]:
        cross = read_cross(line, up, down, spinner)
        return cross, {name: str(part) for name, part in cross._asdict().items() if part}

    @property
    def cross(self) -> Cross:
        assert self.state.tally and isinstance(self.state.tally.table, Cross)
        return self.state.tally.table

    @property
    def count(self) -> int:
        """The sum of the ends."""
        return self.cross.total

    def refusal(self, move: Move) -> str:
        if move.end not in ARMS or self.cross.is_open or not self.ends:
            return super().refusal(move)
        if spinner := self.cross.spinner:
            return say(
                "The spinner, {tile}, opens more arms only once it has a tile on both sides.",
                tile=spinner,
            )
        return say("Only the spinner opens more arms, and no double has been played yet.")
