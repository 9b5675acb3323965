"""The options of Spinners, and how its match is won."""

from collections.abc import Sequence

from ...gamekit import (
    DRAW_AND_PASS,
    Keywords,
    Phrasebook,
    PlaceWord,
    Rules,
    Tile,
    Tiles,
    double_set,
)
from .layout import OWED_TO_A_DOUBLE

say = Phrasebook(__file__)

FIRST_OPENER = 9


class SpinnersRules(Rules):
    name = "spinners"
    title = say("Spinners")
    player_range = (2, 8)
    # Translators: list every way to type it, with commas between. The first is the one shown.
    move_words = (PlaceWord(say.about("typed in a move", "on"), then=Tile), *DRAW_AND_PASS)
    deal_keywords = ("opener", "first")
    position_keywords = ("layout", "turn")

    match_rounds: int = FIRST_OPENER + 1
    opener_plays: int = OWED_TO_A_DOUBLE

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_number("match_rounds", 1, FIRST_OPENER + 1)
        self.check_number("opener_plays", 2, OWED_TO_A_DOUBLE)

    def tiles_for(self, players: int) -> int:
        return 14 if players == 2 else 7

    def departures(self) -> list[str]:
        return [say("the opener takes two tiles")] * (self.opener_plays != OWED_TO_A_DOUBLE)

    @property
    def tile_set(self) -> Tiles:
        return double_set(FIRST_OPENER, wilds=True)

    def next_deal(self, last: Keywords, winner: int | None) -> Keywords:
        # After the round of blanks there is none, which the match itself refuses.
        opener, first = max(int(last["opener"]) - 1, 0), int(last["first"]) + 1
        return {"opener": opener, "first": first % self.players}

    def plan(self, first: Keywords) -> tuple[str, ...]:
        numbers = range(int(first["opener"]), -1, -1)[: self.match_rounds]
        # Translators: names a round on the score sheet by its opening double. Very little room.
        return tuple(say("{number}s", number=number) for number in numbers)

    def winners(self, scores: Sequence[int], finished: bool) -> tuple[int, ...]:
        return tuple(n for n, score in enumerate(scores) if finished and score == min(scores))
