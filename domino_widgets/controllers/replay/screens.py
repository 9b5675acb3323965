"""A replay's screen at each of its places."""

from bisect import bisect_right
from functools import lru_cache
from typing import NotRequired, TypedDict

from ...core.phrases import Phrasebook, joined
from ...drawing.compose import Staging, compose
from ...drawing.rules_card import dialog_for
from ...drawing.scene import Button, Scene, Spotlight
from ...drawing.view import View, view_of
from ..match_words import details, round_named, with_winners
from ..screen import Header, Screen
from .study import Study

say = Phrasebook(__file__)


class Line(TypedDict):
    """A row of the list of moves: a move, or the heading of a round, which has no number."""

    place: int
    text: str
    number: NotRequired[int]
    noted: NotRequired[bool]


class Panel(TypedDict):
    """What stands beside a replay's table."""

    place: int
    last: int
    round: int
    heading: str
    html: str
    buttons: list[Button]
    # A heading for every round, and the moves of this one.
    rounds: list[Line]
    lines: list[Line]
    hasNotes: bool
    nextNote: int | None
    # How many guesses are behind the reader, and the place of the next, which cannot be passed.
    passed: int
    stop: int | None


class ReplayScreen(Screen):
    replay: Panel


def screen_at(study: Study, place: int) -> ReplayScreen:
    """As it is seen once every guess has been made."""
    here = study.places[place]
    scene = scene_at(study, place, study.seat)
    told = moves_told(study, place)
    if here.is_deal:
        heading = round_named(here.round_number)
        scene["prompt"] = say("The start of round {number}.", number=here.round_number)
    else:
        heading = say("Move {number} of {count}", number=here.moves, count=study.length)
        scene["prompt"] = joined([say("Move {number}.", number=here.moves), told[-1]])
    next_note = bisect_right(study.noted_places, place)
    panel = Panel(
        place=place,
        last=len(study.places) - 1,
        round=here.round_number,
        heading=heading,
        html=study.notes.get(here.moves, "") if study.place_of[here.moves] == place else "",
        buttons=[],
        rounds=_rounds(study, place),
        lines=_lines(study, place, told),
        hasNotes=bool(study.notes or study.guesses),
        nextNote=study.noted_places[next_note] if next_note < len(study.notes) else None,
        passed=0,
        stop=None,
    )
    return ReplayScreen(
        header=_header(study, place),
        scene=scene,
        spotlight=_tiles_drawn(study, place),
        rules=dialog_for(study.match.rules),
        replay=panel,
    )


def scene_at(study: Study, place: int, seat: int, *, live: bool = False) -> Scene:
    match = study.places[place].match
    hands = match.round.hands if study.open_hands else ()
    staging = Staging(home=seat, scores=match.scores, open_hands=hands, live=live)
    view = _view(study, place, seat)
    # The prompt tells each move. Of the log, the browser needs only the length, to make tiles fly.
    view.untold = len(match.round.history)
    scene = compose(view, staging)
    scene["log"] = [""] * len(match.round.history)
    if view.stopped and (ending := scene["outcome"]):
        scene["outcome"] = with_winners(ending, match, study.names)
    return scene


def moves_told(study: Study, place: int) -> list[str]:
    """A sentence for each move of the round, up to this place."""
    view = _view(study, place, study.seat)
    log = view.log()
    # A game may keep a log of another shape.
    return log if len(log) == len(view.seen.history) else View.log(view)


def _view(study: Study, place: int, seat: int) -> View:
    match = study.places[place].match
    view = view_of(match.round.seen_by(seat), study.names)
    view.stopped = match.is_over and place == len(study.places) - 1
    view.uncounted = match.uncounted
    return view


def _header(study: Study, place: int) -> Header:
    rules = study.match.rules
    parts = [_view(study, place, study.seat).goal(), *rules.departures()]
    if rules.title not in study.title:
        parts.insert(0, rules.title)
    return Header(title=study.title, detail=details(parts), buttons=[])


def _tiles_drawn(study: Study, place: int) -> Spotlight:
    """Tiles that the last move brought to a hand on show."""
    if study.places[place].is_deal:
        return Spotlight()
    before, after = (study.places[n].match.round for n in (place - 1, place))
    seat = after.history[-1].seat
    if not study.open_hands and seat != study.seat:
        return Spotlight()
    return Spotlight(pieces=[str(t) for t in after.hands[seat] if t not in before.hands[seat]])


def _lines(study: Study, place: int, told: list[str]) -> list[Line]:
    deal, end = study.spans[study.places[place].round_number - 1]
    # Moves still to come would name tiles that one seat cannot see yet.
    known = _whole_round(study, end) if study.open_hands else told
    lines = []
    for index, later in enumerate(range(deal + 1, end + 1)):
        move = study.places[later].moves
        text = known[index] if index < len(known) else ""
        lines.append(Line(place=later, text=text, number=move, noted=move in study.notes))
    return lines


_whole_round = lru_cache(maxsize=1)(moves_told)


def _rounds(study: Study, place: int) -> list[Line]:
    """A heading has the totals that its round left, once the reader has come to them."""
    ended = bisect_right(study.spans, place, key=lambda span: span[1])
    plain, scored = _headings(study)
    return scored[:ended] + plain[ended:]


@lru_cache(maxsize=1)
def _headings(study: Study) -> tuple[list[Line], list[Line]]:
    plain, scored = [], []
    for number, (deal, end) in enumerate(study.spans, 1):
        match, name = study.places[end].match, round_named(number)
        has_totals = match.round.is_over or match.is_over
        totals = f"({' – '.join(map(str, match.scores))})" if has_totals else ""
        plain.append(Line(place=deal, text=name))
        scored.append(Line(place=deal, text=joined([name, totals])))
    return plain, scored
