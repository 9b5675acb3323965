"""A board as plain data, so that the same controller can run in a page under Pyodide."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from ..bots.named import NamedBot
from ..core.errors import SetupError
from ..core.languages import ENGLISH, checked_language
from ..drawing.view import BOT, bot_names
from ..play.match import Match
from .board import Aids, BoardController
from .screen import Screen
from .seating import Player, shown_name
from .set_board import SetBoard

_REHEARSED_MOVES = 2
# What a reload forgets, short of a review: how many hints were given, and whose hand is uncovered.
Visit = tuple[int, int | None]
NEW_VISIT: Visit = (0, None)


class PageBoard(SetBoard):
    """A board that can take over from its page's head start at any point."""

    @property
    def visit(self) -> Visit:
        return self._hints_given, self._uncovered

    def resume(self, hints_given: int, uncovered: int | None) -> None:
        self._hints_given = hints_given
        # Bots may have moved since, and so have brought the turn to someone else.
        self._uncovered = uncovered if uncovered == self._turn else None


def describe(board: BoardController) -> dict[str, Any]:
    seats = []
    for player in board.players:
        bot = player.strategy
        if bot is not None and not isinstance(bot, NamedBot):
            raise SetupError(
                f"{player.name} ({player.tag}) is a Python function, which a page cannot carry. "
                "Export a board whose bots are built in."
            )
        # A seed goes as text, because JavaScript would round a long number.
        seed = None if bot is None or bot.seed is None else str(bot.seed)
        seats.append({"name": player.name, "bot": bot and bot.style, "seed": seed})
    setup = {"record": board.record, "seats": seats, "aids": asdict(board.aids)}
    if isinstance(board, SetBoard) and board.start:
        setup["start"] = board.start_record
    return setup


def rebuild(setup: dict[str, Any], language: str = ENGLISH) -> PageBoard:
    # JSON keeps only the English of the names that are ours, so those are made again.
    ours = {name: name for name in (BOT, *bot_names(len(setup["seats"])))}
    players = [
        Player(ours.get(seat["name"], seat["name"]), NamedBot(seat["bot"], seat["seed"]))
        if seat["bot"]
        else Player(shown_name(seat["name"]))
        for seat in setup["seats"]
    ]
    match = Match.from_record(setup["record"])
    start = Match.from_record(setup["start"]) if "start" in setup else None
    board = PageBoard(match, players, Aids(**setup["aids"]), start)
    board.language = checked_language(language)
    return board


class Hosted:
    """What a page's worker calls. Everything crosses as JSON text."""

    def __init__(self, setup: str, language: str = ENGLISH) -> None:
        """`setup` may also have a `visit`, if play began in the page's head start."""
        described = json.loads(setup)
        self._board = rebuild(described, language)
        self._board.resume(*described.get("visit", NEW_VISIT))

    @property
    def language(self) -> str:
        """That of the screens, and no part of the `setup`. It may be set between actions."""
        return self._board.language

    @language.setter
    def language(self, language: str) -> None:
        self._board.language = checked_language(language)

    @property
    def match(self) -> Match:
        return self._board.match

    def handle(self, action: str, post: Callable[[str], None] | None = None) -> str:
        """The reply to an action: the `screen`, with the `setup` and `opening` to store.

        If bots must answer a move, `post` is first given a reply whose screen is marked
        `thinking`. A worker posts it at once, and the page stores and shows it like any other.
        A page that opens on a `thinking` screen gets the bots' moves from `reply`.
        """
        board = self._board
        # The page sends one action at a time, so none is stale.
        for screen in board.respond(json.loads(action) | {"revision": board.revision}):
            if post and screen.get("thinking"):
                post(self._reply(screen, screen))
        return self._reply(screen, _at_rest(board.reopened()))

    def reply(self) -> str:
        return self._reply(self._board.screen(), _at_rest(self._board.reopened()))

    def _reply(self, screen: Screen, opening: Screen) -> str:
        screens = {"screen": for_page(screen), "opening": for_page(opening)}
        return json.dumps(screens | {"setup": describe(self._board)})


def for_page(screen: Screen) -> dict[str, Any]:
    """A page has the rules card already, and needs no revision, since no action there is stale."""
    return {name: part for name, part in screen.items() if name not in ("rules", "revision")}


def rehearse(setup: str, language: str = ENGLISH) -> None:
    """Play a little of a copy, so that the first real move finds all its code loaded."""
    copy = Hosted(setup, language)
    for _ in range(_REHEARSED_MOVES):
        if copy.match.is_over or copy.match.round.is_over:
            return
        move = str(copy.match.round.legal_moves()[0])
        for action in ({"type": "uncover"}, {"type": "hint"}, {"type": "move", "move": move}):
            copy.handle(json.dumps(action))


def opening_screen(setup: dict[str, Any], language: str = ENGLISH) -> Screen:
    """What a page shows before Python has loaded: the board as it will be rebuilt."""
    return _at_rest(rebuild(setup, language))


def _at_rest(board: BoardController) -> Screen:
    screen = board.screen()
    screen.pop("rewind", None)
    return screen
