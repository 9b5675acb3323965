"""The mistakes that a review finds, as puzzles for a lesson or quiz."""

from collections.abc import Iterator, Sequence
from typing import Any

from ..bots.search import advisor_for
from ..cards.card import RIGHT, Path, Reply, Stage, Verdict
from ..cards.prose import as_markdown
from ..cards.puzzles import Puzzle
from ..controllers.coach import NOT_THE_BEST, Moment, moments_in, positions_of, why_better
from ..core.errors import SetupError, whole_number
from ..core.moves import Move
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..core.seen import Seen
from ..core.text import listed
from ..core.tiles import NUMBERS, SHOWING
from ..drawing.hints import Hint, hints_for
from ..drawing.view import default_names
from ..play.match import Match
from ..registry import game_of

say = Phrasebook(__file__)


def puzzles_from(match: Match, seats: Sequence[int], number: int | None) -> list[Puzzle]:
    """The mistakes of these seats in one round of a match, which is the last to end by default."""
    if not game_of(match.rules).has("advisor"):
        raise SetupError(
            f"{match.rules.title} has no advisor, so no coach can find mistakes in it."
        )
    finished = sum(each.is_over for each in match.rounds)
    if not finished:
        raise SetupError("Puzzles come from a finished round, and this match has none yet.")
    number = finished if number is None else whole_number("round", number, 1, finished)
    positions = positions_of(match.rounds[number - 1])
    moments = moments_in(positions, seats)
    return [_Mistake(positions[index], moments[index]) for index in sorted(moments)]


class _Mistake(Puzzle):
    """Its hints, its solution and its explanation are all of the coach's move."""

    def __init__(self, position: Round, moment: Moment) -> None:
        seen, self._moment = moment.seen, moment
        self._names = default_names(seen.rules.players, seen.seat)
        others = (move for move in seen.legal_moves() if move != moment.better)
        task = say("It is easy to go wrong here. Find a strong move.")
        cost = say("That is the mistake. It costs about {cost} on average.", cost=moment.cost)
        super().__init__(
            position,
            joined([*_given_away(seen, self._names), task]),
            [moment.better, *filter(moment.is_mended_by, others)],
            {moment.played: cost},
            title=say("Find the better move"),
            otherwise=NOT_THE_BEST,
            explanation=self._why(moment.better),
            show_score=False,
        )
        self.solution = self.solving_path = (str(moment.better),)

    def reply(self, path: Path, answer: Any) -> Reply:
        reply = super().reply(path, answer)
        if not reply.verdict.correct:
            return reply
        why = self._why(Move.parse(reply.answer))
        return reply._replace(verdict=Verdict(True, joined([RIGHT, why])))

    def stage(self, path: Path) -> Stage:
        made = () if path else hints_for(self._moment.better, self._moment.seen)
        hints = [Hint(as_markdown(text), spotlight) for text, spotlight in made]
        return super().stage(path)._replace(hints=hints)

    def _why(self, move: Move) -> str:
        return as_markdown(why_better(self._moment.seen, move, self._moment.played, self._names))


def _given_away(seen: Seen, names: Sequence[str]) -> Iterator[str]:
    """A card has no log, so it says what the log would show of the other hands."""
    advisor = advisor_for(seen)
    for seat, name in enumerate(names):
        lacked = [
            number
            for number in NUMBERS
            if seat != advisor.seat
            and advisor.unseen & SHOWING[number]
            and advisor.cannot_hold(seat, SHOWING[number])
        ]
        if lacked:
            yield say(
                "The moves so far show that {name} has no tile with {numbers}.",
                name=name,
                numbers=listed(lacked, "or"),
            )
