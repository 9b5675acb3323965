"""The options and scoring of All Fives."""

from collections.abc import Sequence
from typing import Any, Self

from ...gamekit import DOWN, UP, Keywords, Phrasebook, Term, Tiles
from ...gamekit.line import LineRules, Table

say = Phrasebook(__file__)

_ROUNDING = say("rounding")


class FivesRules(LineRules):
    name = "fives"
    title = say("All Fives")
    default_bot = "sensible"
    move_words = (*LineRules.move_words, UP, DOWN)
    fixed = ("reserve", "lead", "highest", "block_score")
    position_keywords = ("line", "up", "down", "spinner", "turn")
    winnings_text = say("The winner adds the others’ pips, rounded to the nearest five.")

    target: int = 250
    lead: str = "any"

    @classmethod
    def with_options(cls, **options: Any) -> Self:
        two_play = options.get("players", 2) == 2 and not options.get("teams")
        return super().with_options(**{"target": 250 if two_play else 200} | options)

    def usual_hand(self, players: int) -> int:
        return {2: 9, 3: 7, 4: 5}[players]

    def points_for_play(self, table: Table) -> int:
        total = table.total
        return 0 if total % 5 else total

    def winnings(self, hands: Sequence[Tiles], winner: int) -> tuple[Term, ...]:
        terms = self.others_pips(hands, winner)
        if rounding := nearest_five(pips := sum(term.value for term in terms)) - pips:
            return (*terms, Term(abs(rounding), _ROUNDING, subtracted=rounding < 0))
        return terms

    def next_deal(self, last: Keywords, winner: int | None) -> Keywords:
        return {"first": last["first"] if winner is None else winner}

    @property
    def ends_in_mid_round(self) -> bool:
        return False

    def winners(self, scores: Sequence[int], finished: bool) -> tuple[int, ...]:
        top = max(scores)
        side = self.side(scores.index(top))
        return side if finished and top >= self.target and scores.count(top) == len(side) else ()


def nearest_five(pips: int) -> int:
    return (pips + 2) // 5 * 5
