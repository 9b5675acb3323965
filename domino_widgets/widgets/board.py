"""The playable board."""

from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from typing import Any

import traitlets

from ..authoring.own_mistakes import puzzles_from
from ..bots.named import Strategy
from ..cards.puzzles import Puzzle
from ..controllers.board import Aids, BoardController
from ..controllers.seating import seat_list, seat_players, with_opponents
from ..controllers.set_board import SetBoard
from ..core.errors import SetupError, quoted
from ..core.languages import ENGLISH
from ..core.moves import Move
from ..core.phrases import joined
from ..core.round import Round
from ..core.seeds import Seed
from ..core.tiles import Tile
from ..frontend.assets import built, kit
from ..play.dealing import keywords_of
from ..play.match import Match
from ..publish.board_page import board_page
from ..publish.multilingual import Languages
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..registry import game_named, game_of
from ..storage.files import PathLike
from ..storage.saved_board import SavedBoard
from .exportable import Exportable
from .keywords import widget_keywords


class Board(Exportable):
    """A match to play: `Board("draw", players=3, seed=7, opponents="heaviest", target=30)`.

    `game` is a game's name, a round or a match. You are seat 0 against `opponents`, unless
    `seats` lists everyone, with a name for each person and `dw.bot(...)` or a function for each
    bot. With `save`, every move is kept in that file, and these people's latest game from this
    start is resumed. `present` draws it large, for a projector. `language` is a code such as "es".
    Further keywords are the game's options.
    """

    _controller: BoardController
    _esm, _css = built("board.js"), built("board.css")
    _kit = traitlets.Dict(kit("board")).tag(sync=True)

    record = traitlets.Unicode(help="The match as text. Set it to load one. It is never synced.")
    hints = traitlets.Bool(True, help="Whether there is a Hint button.")
    allow_undo = traitlets.Bool(True, help="Whether moves can be taken back.")
    mark_playable = traitlets.Bool(True, help="Whether the tiles that fit stand out.")
    open_hands = traitlets.Bool(False, help="Whether every hand is face up.")

    def __init__(
        self,
        game: str | Round | Match = "draw",
        players: int | None = None,
        *,
        seed: Seed | None = None,
        opponents: str | Strategy | Sequence[str | Strategy] | None = None,
        seats: Sequence[str | Strategy] | None = None,
        hints: bool = True,
        allow_undo: bool = True,
        mark_playable: bool = True,
        open_hands: bool = False,
        save: PathLike | None = None,
        present: bool = False,
        language: str = ENGLISH,
        **options: Any,
    ) -> None:
        if "record" in options or (isinstance(game, str) and "\n" in game.strip()):
            raise SetupError(
                "To play on from a record, write dw.Board(dw.Match.from_record(text))."
            )
        if isinstance(players, list | tuple):
            raise SetupError('players is a number. To name them, write seats=["Ana", "Luis"].')
        keywords = widget_keywords(Board, options, _options_for(game, options))
        aids = Aids(hints, allow_undo, mark_playable, open_hands)
        if isinstance(game, Match):
            if options or seed is not None or players not in (None, game.rules.players):
                raise SetupError("A match already has its players, seed and options.")
            match = game
        else:
            if players is None and isinstance(game, str):
                players = _players_implied(seats, opponents)
            match = Match(game, players, seed=seed, **options)
        seated = seat_players(match.rules, seats, opponents)
        self.start, way_back = match, None if isinstance(game, str) else match
        if save is None:
            controller = SetBoard(match, seated, aids, way_back)
        else:
            controller = SavedBoard(match, seated, aids, way_back, save)
        super().__init__(controller, present, language, **asdict(aids), **keywords)

    @property
    def match(self) -> Match:
        """The match as it stands. Set it to carry on from another."""
        return self._controller.match

    @match.setter
    def match(self, match: Match) -> None:
        if not isinstance(match, Match):
            raise SetupError(f"A board's match must be a dw.Match, not {quoted(match)}.")
        self._controller.load(match)
        self._publish()

    @property
    def opponents(self) -> tuple[Strategy, ...]:
        """The bots, in seat order. Set it to one bot for all their seats, or to a list."""
        return tuple(
            each.strategy for each in self._controller.players if each.strategy is not None
        )

    @opponents.setter
    def opponents(self, opponents: str | Strategy | Sequence[str | Strategy]) -> None:
        self._controller.seat(with_opponents(self._controller.players, opponents))
        self._publish()

    @property
    def seats(self) -> tuple[str | Strategy, ...]:
        """Each person's name or bot, in order. Set it to carry on with other players."""
        players = self._controller.players
        return tuple(each.name if each.strategy is None else each.strategy for each in players)

    @seats.setter
    def seats(self, seats: Sequence[str | Strategy]) -> None:
        self._controller.seat(seat_players(self.match.rules, seat_list(seats)))
        self._publish()

    @property
    def bot_error(self) -> BaseException | None:
        """What a bot raised, or why its move was refused, while the game waits on it."""
        return self._controller.bot_error

    def play(self, move: Move | Tile | str) -> None:
        """Make a move for the seat whose turn it is. The bots then answer."""
        with self._refusing():
            self._controller.play(move)
        self._publish()

    def undo(self) -> None:
        """Take back a person's last move in this round, and the bots' replies to it."""
        with self._refusing():
            self._controller.undo()
        self._publish()

    def next_round(self) -> None:
        """Deal the next round, once this one is over."""
        with self._refusing():
            self._controller.next_round()
        self._publish()

    def new_game(self) -> None:
        """Start a new match with the same players and options."""
        self._controller.new_game()
        self._publish()

    def puzzles(self, round: int | None = None) -> list[Puzzle]:
        """The mistakes that the review of a round finds, as cards for a lesson or quiz.

        Rounds count from 1. The default is the last that has ended.
        """
        players = enumerate(self._controller.players)
        people = [seat for seat, player in players if player.strategy is None]
        return puzzles_from(self.match, people, round)

    def _page_under(self, runtime: Runtime, languages: Languages) -> Page:
        return board_page(self._controller, runtime, languages)

    def _heading(self) -> str:
        header = self._controller.screen()["header"]
        return joined([header["title"], header["detail"]], " · ")

    def _observable(self) -> dict[str, object]:
        return {"record": self._controller.record}

    @traitlets.validate("record")
    def _load_record(self, proposal: Any) -> str:
        if proposal.value == (current := self._controller.record):
            return current
        self._controller.load(Match.from_record(proposal.value))
        self._send_screen()
        return self._controller.record

    @traitlets.observe(*(field.name for field in fields(Aids)))
    def _change_aids(self, change: Any) -> None:
        if getattr(self._controller.aids, change.name) != change.new:
            self._controller.set_aids(replace(self._controller.aids, **{change.name: change.new}))
            self._publish()

    def __repr__(self) -> str:
        names = ", ".join(player.name for player in self._controller.players)
        return f"<Board: {self.match.rules.title}; {names}>"


def _options_for(game: object, given: dict[str, Any]) -> list[str]:
    """The game's keywords that a board may be given with it."""
    if isinstance(game, Match):
        # None can be changed, so none is offered. Those that were tried get a refusal of their own.
        return [name for name in keywords_of(game_of(game.rules)) if name in given]
    return list(game.rules.options) if isinstance(game, Round) else keywords_of(game_named(game))


def _players_implied(seats: object, opponents: object) -> int | None:
    if seats is not None:
        return len(seat_list(seats))
    return len(opponents) + 1 if isinstance(opponents, list | tuple) else None
