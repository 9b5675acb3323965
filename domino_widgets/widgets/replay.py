"""A game to step through, with notes and moves to guess."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import traitlets

from ..controllers.replay.controller import ReplayController
from ..controllers.replay.screens import moves_told
from ..controllers.replay.study import Study
from ..controllers.seating import people_in
from ..core.errors import SetupError, located, quoted, whole_number
from ..core.languages import ENGLISH
from ..core.phrases import joined
from ..core.round import Round
from ..frontend.assets import built, kit
from ..play.match import Match
from ..publish.multilingual import Languages
from ..publish.page import Page
from ..publish.replay_page import replay_page
from ..publish.runtime import Runtime
from ..storage.files import PathLike, path_of, read_file
from .board import Board
from .course_progress import Progress, state_of
from .exportable import Exportable
from .keywords import widget_keywords


class Replay(Exportable):
    """A game to step through: `Replay(match, notes={2: "Why not the double?"}, guess=[7])`.

    `game` is a match, a round, a board, or a record's text or file. Moves count from 1 through
    the whole match. A note is Markdown, shown once its move is made; note 0 is an introduction.
    `guess` lists the moves that the reader tries to find first, or maps each to a question.
    Every hand is face up, unless a `seat` is given: then only what that seat saw is shown, or
    with `open_hands=True` everything, from its side. `present` draws it large, for a projector.
    `language` is a code such as "es".

    >>> r = dw.position("draw", line="5-4", hands=["2-5 4-4 0-0", "1-2 6-6"])
    >>> replay = dw.Replay(r.after("2-5"), notes={1: "Why not the double?"})
    >>> replay.move = 1
    >>> replay
    <Replay: Draw replay; move 1 of 1>
    """

    _controller: ReplayController
    _esm, _css = built("replay.js"), built("replay.css")
    _kit = traitlets.Dict(kit("replay")).tag(sync=True)

    move = traitlets.Any(0, help="How many moves have been made. Set it to go to a move.")

    def __init__(
        self,
        game: Match | Round | Board | PathLike | bytes,
        notes: Mapping[int, str] | None = None,
        *,
        guess: Iterable[int] | Mapping[int, str] | None = None,
        seat: int | None = None,
        open_hands: bool | None = None,
        names: Sequence[str] | None = None,
        title: str | None = None,
        present: bool = False,
        language: str = ENGLISH,
        **keywords: Any,
    ) -> None:
        own = widget_keywords(Replay, keywords, ())
        near = 0
        if isinstance(game, Board):
            players = game._players
            near = min(people_in(players), default=0)
            names = [each.name for each in players] if names is None else names
        study = Study(
            _match_of(game),
            notes=notes,
            guess=guess,
            seat=near if seat is None else seat,
            open_hands=seat is None if open_hands is None else open_hands,
            names=names,
            title=title,
        )
        super().__init__(ReplayController(study), present, language, **own)

    @property
    def _shown_study(self) -> Study:
        return self._controller.study

    @property
    def title(self) -> str:
        """The title above the table."""
        return self._shown_study.title

    @property
    def match(self) -> Match:
        """The whole match, wherever the reader is in it."""
        return self._shown_study.match

    @property
    def moves(self) -> dict[int, str]:
        """Each move in words, under the number that a note or a guess takes."""
        study = self._shown_study
        told = (line for _, end in study.spans for line in moves_told(study, end))
        return self._said(dict(enumerate(told, 1)))

    def _page_under(self, runtime: Runtime, languages: Languages) -> Page:
        return replay_page(self._shown_study, languages)

    def _heading(self) -> str:
        return joined([self.title, self._controller.draw_screen()["replay"]["heading"]], " · ")

    def _course_progress(self) -> Progress:
        return Progress(state=state_of(self._controller.is_at_end, self._controller.move > 0))

    def _observable(self) -> dict[str, object]:
        return {"move": self._controller.move}

    @traitlets.validate("move")
    def _go_to(self, proposal: Any) -> int:
        move = whole_number("move", proposal.value, 0, self._shown_study.length)
        if move != self._controller.move:
            self._controller.show(move)
            self._send_screen()
        return move

    def __repr__(self) -> str:
        return f"<Replay: {self.title}; move {self.move} of {self._shown_study.length}>"


def _match_of(game: object) -> Match:
    if isinstance(game, Match):
        return game
    if isinstance(game, Board):
        return game.match
    if isinstance(game, Round):
        return Match(game)
    if isinstance(game, bytes) or (isinstance(game, str) and "\n" in game.strip()):
        return Match.from_record(game)
    if isinstance(game, str | os.PathLike):
        path = path_of("A record's file", game)
        with located(f"The record {path}"):
            return Match.from_record(read_file(path))
    raise SetupError(
        "A replay is made from a match, a round, a board, or a record's text or file, "
        f"not {quoted(game)}."
    )
