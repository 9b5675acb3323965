"""Advice on a move, from nothing but what the learner could see."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..bots.search import Edge, advisor_for, best_move, edge_over
from ..core.advisor import Advisor
from ..core.move_words import in_words
from ..core.moves import Move
from ..core.phrases import Phrasebook, joined, reworked
from ..core.round import Round
from ..core.seen import Seen
from ..core.text import listed
from ..drawing.hints import Hint, hints_for
from ..drawing.view import default_names, view_of
from ..registry import until_games_change

say = Phrasebook(__file__)

# One seed, so that a hint and the review of the same position agree.
SEED = "coach"
# In standard errors: a gain that a hint states, and a loss that a review calls a mistake.
_CLEAR, _SURE = 2, 3
_MOST_MOMENTS = 3
# Searches, so that a round's hints, its review and its puzzles make each one once.
_REMEMBERED = 128
NOT_THE_BEST = say("There is a better move than that. Try another.")


class Moment(NamedTuple):
    """A move that clearly lost something, and what its player saw."""

    seen: Seen
    played: Move
    better: Move
    loss: float

    @property
    def cost(self) -> str:
        return advisor_for(self.seen).amount(round(self.loss))

    def is_mended_by(self, move: Move) -> bool:
        """Whether a move wins most of the loss back, and is not clearly worse than the coach's."""
        edge, notable = edge_of(self.seen, self.better, move), advisor_for(self.seen).notable
        return edge.mean < self.loss / 2 and edge.mean <= max(notable / 2, _CLEAR * edge.error)


def coached_hints(seen: Seen, names: Sequence[str] = ()) -> list[Hint]:
    return _hints(seen, tuple(names or default_names(seen.rules.players, seen.seat)))


@until_games_change
@lru_cache(maxsize=8)
def _hints(seen: Seen, names: tuple[str, ...]) -> list[Hint]:
    advisor, move = advisor_for(seen), _choice(seen)
    others = (each for each in advisor.tempting() if advisor.effect(each) != advisor.effect(move))
    if other := next(others, None):
        edge = edge_of(seen, move, other)
        if edge.mean < -_CLEAR * edge.error:
            move, other, edge = other, move, edge._replace(mean=-edge.mean)
        text = _weighed(advisor, move, other, edge, names)
    else:
        text = _alone(advisor, move, names)
    *first, last = hints_for(move)
    return [*first, last._replace(text=text)]


@until_games_change
@lru_cache(maxsize=_REMEMBERED)
def _choice(seen: Seen) -> Move:
    return best_move(seen, SEED)


def _alone(advisor: Advisor, move: Move, names: Sequence[str]) -> str:
    return joined([hints_for(move, advisor.seen, names)[-1].text, next(advisor.reasons(move), "")])


def _weighed(advisor: Advisor, move: Move, other: Move, edge: Edge, names: Sequence[str]) -> str:
    gap, notable = abs(edge.mean), advisor.notable
    reason = next(advisor.contrasts(move, other, names), "")
    if not advisor.compares and not reason and any(advisor.reasons(move)):
        return _alone(advisor, move, names)
    if gap < min(1, notable / 3) and gap + _CLEAR * edge.error < notable:
        equal = say("The coach finds them about equal, so it hardly matters which.")
        either = joined([_either(advisor, move, other, names), equal])
        return either if advisor.compares else joined([either, reason])
    choice = _rather(advisor, move, other, names)
    if edge.mean <= edge.error and reason:
        return joined([choice, reason, say("It is a close call.")])
    if edge.mean <= edge.error:
        unsure = say("The coach tried both, and could not tell which is better.")
        return joined([_either(advisor, move, other, names), unsure])
    if reason and edge.error and edge.mean > max(_CLEAR * edge.error, 1):
        return joined([choice, reason, _gain(advisor, edge)])
    return joined([choice, reason or _by_trials(advisor, edge)])


def _by_trials(advisor: Advisor, edge: Edge) -> str:
    if not edge.deals:
        return say("The other move gives up something that is certain.")
    tried = say("The coach tried both many times, and this did better.")
    if edge.mean > max(_CLEAR * edge.error, 1):
        return joined([tried, _gain(advisor, edge)])
    return tried


def _gain(advisor: Advisor, edge: Edge) -> str:
    return say("On average, this move is {amount} better.", amount=advisor.amount(round(edge.mean)))


def why_better(seen: Seen, move: Move, other: Move, names: Sequence[str]) -> str:
    """A move set against a clearly worse one, with the evidence."""
    advisor = advisor_for(seen)
    return joined([_rather(advisor, move, other, names), evidence_for(seen, move, other, names)])


def evidence_for(seen: Seen, move: Move, other: Move, names: Sequence[str]) -> str:
    advisor = advisor_for(seen)
    reason = next(advisor.contrasts(move, other, names), "")
    return reason or _by_trials(advisor, edge_of(seen, move, other))


def _rather(advisor: Advisor, move: Move, other: Move, names: Sequence[str]) -> str:
    if move.tile and other.tile:
        this, that = _plays(advisor, move, other, names)
        if move.tile == other.tile:
            # Translators: {move} is like "4-6 on the 4", and {elsewhere} like "on the 6".
            return say("Play {move}, not {elsewhere}.", move=this, elsewhere=that)
        return say("Play {move}, not {other}.", move=this, other=that)
    if move.tiles and other.tiles:
        return say(
            "Meld {tiles}, not {others}.", tiles=listed(move.tiles), others=listed(other.tiles)
        )
    if move.tiles and other.kind == "done":
        return say("Meld {tiles} before you press Done.", tiles=listed(move.tiles))
    return say("Choose “{move}”, not “{other}”.", move=in_words(move), other=in_words(other))


def _either(advisor: Advisor, move: Move, other: Move, names: Sequence[str]) -> str:
    if move.tile and other.tile:
        this, that = _plays(advisor, move, other, names)
        if move.tile == other.tile:
            return say("Play {move}, or {elsewhere}.", move=this, elsewhere=that)
        return say("Play {move}, or else play {other}.", move=this, other=that)
    if move.tiles and other.tiles:
        return say(
            "Meld {tiles}, or start with {others}.",
            tiles=listed(move.tiles),
            others=listed(other.tiles),
        )
    return say("Choose “{move}” or “{other}”.", move=in_words(move), other=in_words(other))


def _plays(advisor: Advisor, move: Move, other: Move, names: Sequence[str]) -> tuple[str, str]:
    """Two plays in words, the second in no more than it takes to tell it from every other."""
    this, that = map(view_of(advisor.seen, names).placed, (move, other))
    if other.tile == move.tile:
        # In a language that does not put the tile first, it is said twice.
        return this, reworked(that, str.removeprefix, f"{other.tile} ")
    ways = {advisor.effect(each) for each in advisor.seen.legal_moves() if each.tile == other.tile}
    return this, that if len(ways) > 1 else str(other.tile)


@until_games_change
@lru_cache(maxsize=_REMEMBERED)
def edge_of(seen: Seen, better: Move, worse: Move) -> Edge:
    """What one move gains over another: exactly, where the game can say, or else by search."""
    advisor = advisor_for(seen)
    if advisor.effect(better) == advisor.effect(worse):
        return Edge(0, 0)
    ours, theirs = advisor.known_loss(better), advisor.known_loss(worse)
    if ours and theirs:
        return Edge(theirs[0] - ours[0], theirs[1])
    return Edge(*theirs) if theirs else edge_over(seen, better, worse, SEED)


def positions_of(played: Round) -> list[Round]:
    """The round before each of its moves, and at its end."""
    positions = [played.rewound(0)]
    for _, move in played.history:
        positions.append(positions[-1].after(move))
    return positions


def moments_in(positions: list[Round], seats: Sequence[int]) -> dict[int, Moment]:
    """The costliest few moves by these seats, each under its place in `positions`."""
    found = {}
    for index, (seat, move) in enumerate(positions[-1].history):
        if seat in seats and (moment := mistake_in(positions[index].seen_by(seat), move)):
            found[index] = moment
    return {n: found[n] for n in sorted(found, key=lambda n: -found[n].loss)[:_MOST_MOMENTS]}


def mistake_in(seen: Seen, move: Move) -> Moment | None:
    better = _choice(seen)
    edge = edge_of(seen, better, move)
    if edge.mean < max(advisor_for(seen).notable, _SURE * edge.error) or edge.mean <= 0:
        return None
    return Moment(seen, move, better, edge.mean)
