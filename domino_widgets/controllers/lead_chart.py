"""How a round swung: the lead that one seat could expect after each of its moves."""

from collections.abc import Mapping, Sequence
from itertools import islice
from math import ceil

from ..bots.sampling import imagined_rounds
from ..bots.search import advisor_for
from ..core.moves import Move
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..core.seeds import SeededRandom
from ..drawing.scene import Point
from ..drawing.view import YOU
from .coach import SEED, Moment
from .screen import LeadChart

say = Phrasebook(__file__)

_DEALS = 80
# A long round is measured at about this many of the seat's moves, and at its mistakes.
_MOST_POINTS = 12
_LEAST_REACH = 10


def expected_leads(
    positions: Sequence[Round], seat: int, moments: Mapping[int, Moment]
) -> dict[int, float]:
    """The seat's expected lead over its average rival, by the number of moves made."""
    ended = positions[-1]
    own = [index for index, event in enumerate(ended.history) if event.seat == seat]
    mistakes = [index for index in own if index in moments]
    advisor = advisor_for(ended.seen_by(seat))
    leads = {len(ended.history): advisor.lead(ended.points) / len(advisor.rivals)}
    for index in {*own[:: ceil(len(own) / _MOST_POINTS) or 1], *mistakes}:
        if (lead := _expected(positions[index], ended.history[index].move)) is not None:
            leads.setdefault(index + 1, lead)
    for index in reversed(mistakes):
        leads[index] = leads[min(n for n in leads if n > index)] + moments[index].loss
    leads.setdefault(0, leads[min(leads)])
    return dict(sorted(leads.items()))


def _expected(played: Round, move: Move) -> float | None:
    seen = played.seen_by(played.turn)
    advisor = advisor_for(seen)
    if advisor.known_loss(move):
        return None

    def lead(start: Round) -> int:
        return advisor.lead(start.played_out(move, advisor.quick_move)[0].points)

    # An imagined round may leave out what has been won so far. The real one shows how much.
    won = lead(played) - lead(advisor.imagined(played.state.hands, played.state.boneyard))
    rounds = imagined_rounds(advisor, SeededRandom(SEED, "swing", len(seen.history)))
    return (won + sum(map(lead, islice(rounds, _DEALS))) / _DEALS) / len(advisor.rivals)


def lead_chart(
    leads: Mapping[int, float], mistakes: Sequence[int], at: int, name: str, units: str
) -> LeadChart:
    """`name` is that of the seat whose `leads` they are."""
    moves = max(leads)
    reach = max(_LEAST_REACH, 5 * ceil(max(map(abs, leads.values())) / 5))

    def place(index: int) -> Point:
        before, after = max(n for n in leads if n <= index), min(n for n in leads if n >= index)
        share = (index - before) / (after - before or 1)
        lead = leads[before] + share * (leads[after] - leads[before])
        return round(100 * index / moves, 1), round(50 - 50 * lead / reach, 1)

    first, last, low, high = (
        f"{round(lead):+}"
        for lead in (leads[0], leads[moves], min(leads.values()), max(leads.values()))
    )
    if name == YOU:
        title = say("Your likely lead, in {units}", units=units)
    else:
        title = say("{name}’s likely lead, in {units}", name=name, units=units)
    return LeadChart(
        title=title,
        summary=say(
            "It began at {first} and ended at {last}, ranging from {low} to {high}.",
            first=first,
            last=last,
            low=low,
            high=high,
        ),
        top=say("+{lead} (ahead)", lead=reach),
        bottom=say("−{lead} (behind)", lead=reach),
        line=[place(index) for index in leads],
        mistakes=[place(index) for index in mistakes],
        now=place(at)[0],
    )
