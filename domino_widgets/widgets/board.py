"""The playable board."""

import traceback
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import asdict, fields, replace
from itertools import takewhile
from typing import TYPE_CHECKING, Any, Generic, TypeVar

import traitlets

from ..authoring.own_mistakes import puzzles_from
from ..bots.named import Strategy
from ..cards.puzzles import Puzzle
from ..controllers.board import Aids, BoardController
from ..controllers.seating import Player, people_in, seat_list, seat_players, with_opponents
from ..controllers.set_board import SetBoard
from ..core.errors import SetupError, quoted, takes, unknown
from ..core.languages import ENGLISH
from ..core.moves import Event, Move
from ..core.round import Round
from ..core.seeds import Seed
from ..core.tiles import Tile
from ..frontend.assets import built, kit
from ..play.dealing import keywords_of
from ..play.match import Match, has_a_result
from ..publish.board_page import board_page, lasting_key
from ..publish.multilingual import Languages
from ..publish.page import Page
from ..publish.runtime import Runtime
from ..registry import game_named, game_of
from ..storage.files import PathLike
from ..storage.saved_board import SavedBoard
from .course_progress import Progress, state_of
from .exportable import Exportable
from .keywords import is_settled, widget_keywords

_Listener = TypeVar("_Listener", bound=Callable[[int, Move], object])
_Value = TypeVar("_Value")

if TYPE_CHECKING:
    _Trait = traitlets.TraitType[_Value, _Value]
else:

    class _Trait(traitlets.TraitType, Generic[_Value]):
        """Colab's traitlets has no type parameters."""


class _Live(_Trait[_Value]):
    """A trait that is read from the controller, so it is right even after an interrupt."""

    def get(self, board: Any, cls: object = None) -> Any:
        return board._observable()[self.name]

    def __set__(self, board: Any, value: _Value) -> None:
        if self.read_only:
            raise SetupError(f"{self.name} follows from the match. Play a move, or set match.")
        super().__set__(board, value)


class Board(Exportable):
    """A match to play: `Board("draw", players=3, seed=7, opponents="heaviest", target=30)`.

    `game` is a game's name, a round or a match. You are seat 0 against `opponents`, unless
    `seats` lists everyone, with a name for each person and `dw.bot(...)` or a function for each
    bot. With `save`, every move is kept in that file, and these people's latest game from this
    start is resumed. `present` draws it large, for a projector. `language` is a code such as "es".
    Further keywords are the game's options. `match`, `scores` and `turn` can be observed.

    >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
    >>> board.observe(lambda change: print("scores:", change.new), "scores")
    >>> board.play("2-5 left")
    scores: (12, 0)
    """

    start: Match
    _controller: BoardController
    _esm, _css = built("board.js"), built("board.css")
    _kit = traitlets.Dict(kit("board")).tag(sync=True)

    record = traitlets.Unicode(help="The match as text. Set it to load one. It is never synced.")
    # None of these is synced either: a match holds every hand.
    match = _Live[Match](help="The match as it stands. Set it to carry on from another.")
    scores = _Live[tuple[int, ...]](read_only=True, help="Each seat's total in the match.")
    turn = _Live[int | None](read_only=True, help="The seat to move, or None if there is none.")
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
        # Set directly, since checking a new name against the options would load every game.
        self.__dict__["start"], way_back = match, None if isinstance(game, str) else match
        if save is None:
            controller = SetBoard(match, seated, aids, way_back)
        else:
            controller = SavedBoard(match, seated, aids, way_back, save)
        self._listeners = list[Callable[[int, Move], object]]()
        # The round whose moves have been noticed, and those that the listeners have yet to hear.
        self._noticed, self._untold = controller.match.round, deque[Event]()
        self._is_telling = False
        super().__init__(controller, present, language, **asdict(aids), **keywords)

    @property
    def _players(self) -> Sequence[Player]:
        return self._controller.players

    @property
    def opponents(self) -> tuple[Strategy, ...]:
        """The bots, in seat order. Set it to one bot for all their seats, or to a list."""
        return tuple(each.strategy for each in self._players if each.strategy is not None)

    @opponents.setter
    def opponents(self, opponents: str | Strategy | Sequence[str | Strategy]) -> None:
        self._controller.seat(with_opponents(self._players, opponents))
        self._publish()

    @property
    def seats(self) -> tuple[str | Strategy, ...]:
        """Each person's name or bot, in order. Set it to carry on with other players."""
        return tuple(it.name if it.strategy is None else it.strategy for it in self._players)

    @seats.setter
    def seats(self, seats: Sequence[str | Strategy]) -> None:
        self._controller.seat(seat_players(self.match.rules, seat_list(seats)))
        self._publish()

    @property
    def bot_error(self) -> BaseException | None:
        """What a bot raised, or why its move was refused, while the game waits on it."""
        return self._controller.bot_error

    def play(self, move: Move | Tile | str) -> None:
        """Make a move for the seat whose turn it is. The bots then answer.

        >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5 1-1", "4-6 0-0"]))
        >>> board.play("2-5 left")
        >>> print(board.match.round.hands[0])
        1-1
        """
        with self._refusing():
            self._controller.play(move)
        self._publish()

    def undo(self) -> None:
        """Take back a person's last move in this round, and the bots' replies to it.

        >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5 1-1", "4-6 0-0"]))
        >>> board.play("2-5 left")
        >>> board.undo()
        >>> print(board.match.round.hands[0])
        1-1 2-5
        """
        with self._refusing():
            self._controller.undo()
        self._publish()

    def next_round(self) -> None:
        """Deal the next round, once this one is over.

        >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
        >>> board.play("2-5 left")
        >>> board.next_round()
        >>> len(board.match.rounds)
        2
        """
        with self._refusing():
            self._controller.next_round()
        self._publish()

    def new_game(self) -> None:
        """Start a new match with the same players and options.

        >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
        >>> board.play("2-5 left")
        >>> board.new_game()
        >>> board.scores
        (0, 0)
        """
        self._controller.new_game()
        self._publish()

    def on_move(self, listener: _Listener, remove: bool = False) -> _Listener:
        """Call `listener(seat, move)` once for each move from now on, the bots' too, in order.

        >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5 1-1", "4-6 0-0"]))
        >>> @board.on_move
        ... def report(seat, move):
        ...     print(seat, move)
        >>> board.play("2-5 left")
        0 2-5 left
        1 4-6 right
        """
        if not callable(listener):
            raise SetupError(f"on_move takes a function of (seat, move), not {quoted(listener)}.")
        if not takes(listener, 2):
            raise SetupError("A listener is given two arguments, as in def listener(seat, move).")
        if remove:
            self._listeners = [each for each in self._listeners if each != listener]
        elif listener not in self._listeners:
            self._listeners = [*self._listeners, listener]
        return listener

    def puzzles(self, round: int | None = None) -> list[Puzzle]:
        """The mistakes that the review of a round finds, as cards for a lesson or quiz.

        Rounds count from 1. The default is the last that has ended.

        >>> board = dw.Board(dw.position("draw", line="5-4", hands=["2-5", "6-6"]))
        >>> board.play("2-5 left")
        >>> board.puzzles()  # The only move was no mistake.
        []
        """
        return puzzles_from(self.match, people_in(self._players), round)

    def _page_under(self, runtime: Runtime, languages: Languages) -> Page:
        return board_page(self._controller, runtime, languages)

    def _lasting_key(self) -> str:
        return lasting_key(self._controller)

    def _course_progress(self) -> Progress:
        board = self._controller
        done = has_a_result(board.match)
        done = done or (isinstance(board, SavedBoard) and board.games.have_a_whole_round)
        return Progress(state=state_of(done, board.has_work))

    def _observable(self) -> dict[str, object]:
        match = self._controller.match
        turn = None if match.is_over else match.round.turn
        record = self._controller.record
        return {"record": record, "match": match, "scores": match.scores, "turn": turn}

    def _update_traits(self) -> None:
        played = self.match.round
        self._untold += _moves_beyond(played, self._noticed, self.start.round)
        self._noticed = played
        super()._update_traits()
        # A listener may make a move itself, which must wait behind those already made.
        if not self._is_telling:
            self._is_telling = True
            try:
                while self._untold:
                    self._tell(self._untold.popleft())
            finally:
                self._is_telling = False

    def _tell(self, event: Event) -> None:
        for listener in self._listeners:
            try:
                listener(*event)
            except Exception:
                traceback.print_exc()

    def _load(self, match: Match) -> None:
        self._controller.load(match)
        self._noticed = match.round
        self._send_screen()

    @traitlets.validate("match")
    def _load_match(self, proposal: Any) -> Match:
        if not isinstance(proposal.value, Match):
            raise SetupError(f"A board's match must be a dw.Match, not {quoted(proposal.value)}.")
        if proposal.value is not self.match:
            self._load(proposal.value)
        return self.match

    @traitlets.validate("record")
    def _load_record(self, proposal: Any) -> str:
        if proposal.value != self._controller.record:
            self._load(Match.from_record(proposal.value))
        return self._controller.record

    def __setattr__(self, name: str, value: object) -> None:
        is_known = name.startswith("_") or name == "start" or hasattr(Board, name)
        # A user's subclass may keep what it likes. anywidget makes one too, in this module.
        if type(self).__module__ == __name__ and not is_known and not is_settled(Board, name):
            settable = [each for each in self._own_traits() if not getattr(Board, each).read_only]
            raise unknown("Board setting", name, ["opponents", "seats", *settable])
        super().__setattr__(name, value)
        if name in ("match", "record"):
            self._update_traits()

    @traitlets.observe(*(field.name for field in fields(Aids)))
    def _change_aids(self, change: Any) -> None:
        if getattr(self._controller.aids, change.name) != change.new:
            self._controller.set_aids(replace(self._controller.aids, **{change.name: change.new}))
            self._publish()

    def __repr__(self) -> str:
        names = ", ".join(player.name for player in self._players)
        return f"<Board: {self.match.rules.title}; {names}>"


def _moves_beyond(played: Round, *known: Round) -> tuple[Event, ...]:
    """Its moves from where it parts from the first of `known` that began in the same way."""
    old = next((each.history for each in known if each.start == played.start), ())
    alike = takewhile(lambda pair: pair[0] == pair[1], zip(old, played.history, strict=False))
    return played.history[len(list(alike)) :]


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
