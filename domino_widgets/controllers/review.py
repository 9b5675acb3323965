"""Stepping through a finished round, where each move that mattered is a puzzle to try again."""

from collections.abc import Sequence
from dataclasses import replace

from ..bots.search import advisor_for
from ..core.errors import IllegalMove
from ..core.moves import Move
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..drawing.compose import Staging, compose, spotlight
from ..drawing.scene import Button, Scene, Spotlight, button
from ..drawing.view import View, view_of
from .coach import NOT_THE_BEST, Moment, evidence_for, moments_in, positions_of, why_better
from .lead_chart import expected_leads, lead_chart
from .screen import LeadChart, Notice

say = Phrasebook(__file__)


class Review:
    """`at` is how many moves have been made, so the table is as it stood before the next.

    Nothing that it shows tells the better move until that has been found or asked for.
    """

    def __init__(self, played: Round, people: Sequence[int], names: Sequence[str]) -> None:
        self._events, self._names = played.history, names
        self._positions = positions_of(played)
        self._moments = moments_in(self._positions, people)
        self.at = min(self._moments, default=0)
        self._charted = self._events[self.at].seat if self._moments else min(people, default=0)
        self._leads = expected_leads(self._positions, self._charted, self._moments)
        # For each mistake that is no longer a puzzle, the move that was found or shown.
        self._answers: dict[int, Move] = {}
        self._just_opened, self._just_solved = True, False

    @property
    def position(self) -> Round:
        return self._positions[self.at]

    @property
    def shown(self) -> Round:
        """What is on the table, which straight after a better move is found includes that move."""
        return self.position.after(self._answers[self.at]) if self._just_solved else self.position

    @property
    def _is_at_end(self) -> bool:
        return self.at == len(self._events)

    @property
    def puzzle(self) -> Moment | None:
        """The mistake on the table, until it is answered."""
        return None if self.at in self._answers else self._moments.get(self.at)

    def step(self, kind: str) -> None:
        later = [index for index in sorted(self._moments) if index > self.at]
        places = {
            "earlier": max(self.at - 1, 0),
            "later": min(self.at + 1, len(self._events)),
            "key-move": min(later or self._moments, default=self.at),
        }
        self.at, self._just_opened, self._just_solved = places[kind], False, False

    def attempt(self, written: str) -> Notice:
        """Try a move in place of the mistake."""
        moment, move = self._tried(written)
        advisor = advisor_for(moment.seen)
        if advisor.effect(move) == advisor.effect(moment.played):
            return Notice(
                tone="wrong", text=say("That comes to the same as your move. Try another.")
            )
        if not moment.is_mended_by(move):
            return Notice(tone="wrong", text=NOT_THE_BEST)
        self._answers[self.at], self._just_solved = move, True
        reason = evidence_for(moment.seen, move, moment.played, self._names)
        return Notice(tone="right", text=joined([say("Yes, that is better."), reason]))

    def preview(self, written: str) -> str:
        moment, move = self._tried(written)
        return view_of(moment.seen, self._names).preview(move)

    def _tried(self, written: str) -> tuple[Moment, Move]:
        if not (moment := self.puzzle):
            raise IllegalMove(say("This is a review, and there is no move to try here."))
        return moment, self.position.after(written).history[-1].move

    def give_up(self) -> None:
        if moment := self.puzzle:
            self._answers[self.at] = moment.better

    def scene(self, staging: Staging, may_play_on: bool) -> Scene:
        if moment := self.puzzle:
            # The coach judged the move by what its player could see, so the puzzle shows no more.
            staging = replace(staging, home=self._events[self.at].seat, live=True)
            scene = compose(view_of(moment.seen, self._names), staging)
            needs_buttons = not all(move.tile for move in moment.seen.legal_moves())
            buttons = [*scene["buttons"] * needs_buttons, button(say("Show me"), "show-me")]
        else:
            shown = self.shown
            if self.at in self._moments:
                staging = replace(staging, home=self._events[self.at].seat)
            staging = replace(staging, open_hands=shown.hands)
            scene = compose(view_of(shown.seen_by(None), self._names), staging)
            scene["outcome"] = None
            play_on = button(say("Play on from here"), "play-on")
            play_on["confirm"] = say("Play on from here? The rest of the round will be taken back.")
            others = bool(self._moments.keys() - {self.at})
            buttons = [
                *[button(say("Next key move"), "key-move")] * others,
                *[play_on] * (may_play_on and not self._is_at_end),
            ]
        buttons.append(button(say("End the review"), "end-review", primary=not moment))
        return scene | {"prompt": self._comment(), "buttons": buttons}

    def steppers(self) -> list[Button]:
        """These go in the header, where they stay put as the table grows."""
        return [
            button(say("Earlier"), "earlier", disabled=self.at == 0) | {"repeats": True},
            button(say("Later"), "later", disabled=self._is_at_end) | {"repeats": True},
        ]

    def spotlight(self) -> Spotlight:
        if self.puzzle or self._just_solved or self._is_at_end:
            return Spotlight()
        return spotlight(self._answers.get(self.at, self._events[self.at].move), with_place=True)

    def chart(self) -> LeadChart:
        advisor = advisor_for(self.position.seen_by(self._charted))
        name = self._names[self._charted]
        return lead_chart(self._leads, sorted(self._moments), self.at, name, advisor.units)

    @property
    def _view(self) -> View:
        return view_of(self.position.seen_by(None), self._names)

    def _comment(self) -> str:
        if self._is_at_end:
            return joined([self._view.logged(*self._events[-1]), say("That ended the round.")])
        seat, move = self._events[self.at]
        number = say("Move {number} of {count}.", number=self.at + 1, count=len(self._events))
        # Translators: the table is as it stood before this move, which is a whole sentence.
        text = joined([number, say("From here: {move}", move=self._view.logged(seat, move))])
        if moment := self.puzzle:
            cost = say("That cost about {cost} on average.", cost=moment.cost)
            return joined([text, cost, say("Can you find a better move?")])
        if moment := self._moments.get(self.at):
            cost = say("Move {number} cost about {cost}.", number=self.at + 1, cost=moment.cost)
            return joined(
                [cost, why_better(moment.seen, self._answers[self.at], move, self._names)]
            )
        if self._just_opened:
            return joined([say("The coach found no clear mistake in this round."), text])
        return text
