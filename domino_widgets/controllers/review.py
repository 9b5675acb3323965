"""Stepping through a finished round, with the coach's word on the moves that mattered."""

from collections.abc import Sequence

from ..core.round import Round
from ..drawing.compose import Staging, compose, spotlight
from ..drawing.scene import Button, Scene, Spotlight, button
from ..drawing.view import view_of
from .coach import moments_in


class Review:
    """`at` is how many moves have been made, so the table is as it stood before the next."""

    def __init__(self, played: Round, people: list[int], names: Sequence[str]) -> None:
        self._events, self._names = played.history, names
        self._positions = [played.rewound(0)]
        for _, move in played.history:
            self._positions.append(self._positions[-1].after(move))
        self._moments = moments_in(self._positions, people)
        self.at = min(self._moments, default=0)
        self._just_opened = True

    @property
    def position(self) -> Round:
        return self._positions[self.at]

    def step(self, kind: str) -> None:
        later = [index for index in sorted(self._moments) if index > self.at]
        places = {
            "earlier": max(self.at - 1, 0),
            "later": min(self.at + 1, len(self._events) - 1),
            "key-move": min(later or self._moments, default=self.at),
        }
        self.at, self._just_opened = places[kind], False

    def scene(self, staging: Staging, may_play_on: bool) -> Scene:
        scene = compose(view_of(self.position.seen_by(None), self._names), staging)
        play_on = button("Play on from here", "play-on")
        play_on["confirm"] = "Click again to take back the rest"
        buttons: list[Button] = [
            *[button("Next key move", "key-move")] * bool(self._moments.keys() - {self.at}),
            *[play_on] * may_play_on,
            button("End the review", "end-review", primary=True),
        ]
        return scene | {"prompt": self._comment(), "buttons": buttons}

    def steppers(self) -> list[Button]:
        """These go in the header, where they stay put as the table grows."""
        return [
            button("Earlier", "earlier", disabled=self.at == 0) | {"repeats": True},
            button("Later", "later", disabled=self.at == len(self._events) - 1) | {"repeats": True},
        ]

    def spotlight(self) -> Spotlight:
        moment = self._moments.get(self.at)
        return spotlight(moment.better if moment else self._events[self.at].move, with_place=True)

    def _comment(self) -> str:
        seat, move = self._events[self.at]
        told = view_of(self.position.seen_by(None), self._names).told(move)
        text = f"Move {self.at + 1} of {len(self._events)}. From here, {self._who(seat)} {told}."
        if moment := self._moments.get(self.at):
            return f"{text} {moment.advice}"
        if self._just_opened:
            return f"The coach found no clear mistake in this round. {text}"
        return text

    def _who(self, seat: int) -> str:
        return view_of(self.position.seen_by(None), self._names).mid_sentence(seat)
