"""Advice on a move, from nothing but what the learner could see."""

from functools import lru_cache
from typing import NamedTuple

from ..bots.search import advisor_for, best_move, edge_over
from ..core.moves import Move
from ..core.round import Round
from ..core.seen import Seen
from ..core.text import counted
from ..drawing.hints import Hint, hints_for
from ..registry import until_games_change

# One seed, so that a hint and the review of the same position agree.
_SEED = "coach"
# A loss is mentioned only if it is this many standard errors from nothing.
_SURE = 3
_MOST_MOMENTS = 3
_BY_SEARCH = "The coach played the round out many times, and found nothing clearly better."
_BY_TRIALS = "It did better when the coach played the round out many times."


class Moment(NamedTuple):
    """A move that clearly lost something."""

    better: Move
    loss: float
    advice: str


@until_games_change
@lru_cache(maxsize=8)
def coached_hints(seen: Seen) -> list[Hint]:
    move = best_move(seen, _SEED)
    *first, last = hints_for(move)
    return [*first, last._replace(text=f"{last.text} {reason_for(seen, move)}")]


def reason_for(seen: Seen, move: Move) -> str:
    return next(advisor_for(seen).reasons(move), _BY_SEARCH)


def moments_in(positions: list[Round], seats: list[int]) -> dict[int, Moment]:
    """The costliest few moves by these seats. `positions` is the round before each, and its end."""
    found = {}
    for index, (seat, move) in enumerate(positions[-1].history):
        if seat in seats and (moment := _judged(positions[index].seen_by(seat), move)):
            found[index] = moment
    return {n: found[n] for n in sorted(found, key=lambda n: -found[n].loss)[:_MOST_MOMENTS]}


def _judged(seen: Seen, move: Move) -> Moment | None:
    advisor, better = advisor_for(seen), best_move(seen, _SEED)
    if advisor.effect(better) == advisor.effect(move):
        return None
    loss, error = advisor.known_loss(move) or edge_over(seen, better, move, _SEED)
    if loss < max(advisor.notable, _SURE * error):
        return None
    # A reason that holds for both moves would not explain the difference.
    shared = set(advisor.reasons(move))
    reason = next((each for each in advisor.reasons(better) if each not in shared), _BY_TRIALS)
    worth, advice = counted(round(loss), advisor.unit), hints_for(better)[-1].text
    return Moment(better, loss, f"That cost about {worth} on average. Better: {advice} {reason}")
