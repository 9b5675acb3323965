"""The options of Domino Pinochle, and how its match is won."""

from collections.abc import Sequence

from ...gamekit import MAX_TARGET, Keywords, Phrasebook, Rules, unknown
from .moves import WORDS
from .tricks import SUITS

say = Phrasebook(__file__)

PLAYERS = 3


class PinochleRules(Rules):
    name = "pinochle"
    title = say("Pinochle")
    player_range = (PLAYERS, PLAYERS)
    rounds_have_winners = False
    move_words = WORDS
    position_keywords = ("widow", "trick", "turn")

    players: int = PLAYERS
    target: int = 250
    follow: str = "higher"

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_number("target", 1, MAX_TARGET)
        if not isinstance(self.follow, str) or self.follow not in SUITS:
            raise unknown("way to follow", self.follow, SUITS)

    def tiles_for(self, players: int) -> int:
        return 9

    def departures(self) -> list[str]:
        return [say("either half follows suit")] * (self.follow == "either")

    def next_deal(self, last: Keywords, winner: int | None) -> Keywords:
        return {"first": (int(last["first"]) + 1) % PLAYERS}

    @property
    def ends_in_mid_round(self) -> bool:
        return True

    def winners(self, scores: Sequence[int], finished: bool) -> tuple[int, ...]:
        # Totals change only when melds or tricks are paid, which is just when they are checked.
        top = max(scores)
        return (scores.index(top),) if top >= self.target and scores.count(top) == 1 else ()
