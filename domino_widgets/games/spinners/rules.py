"""The options of Spinners."""

from ...gamekit import Phrasebook
from ...gamekit.branching import BranchingRules

say = Phrasebook(__file__)


class SpinnersRules(BranchingRules):
    name = "spinners"
    title = say("Spinners")
    wilds = True

    def __post_init__(self) -> None:
        self.check_number("opener_plays", 2, self.double_plays)
        super().__post_init__()

    def tiles_for(self, players: int) -> int:
        return 14 if players == 2 else 7

    def departures(self) -> list[str]:
        return [say("the opener takes two tiles")] * self.in_force("opener_plays")
