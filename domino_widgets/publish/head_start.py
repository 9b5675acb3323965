"""A board's likeliest screens, compiled, so that its page can answer while Python loads.

They are drawn by the controller that the page's Python will run, so the two cannot differ.
"""

import json
from collections.abc import Container, Iterator
from copy import copy
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, NotRequired, TypedDict

from ..bots.named import LEVELS, NamedBot
from ..controllers.portable import NEW_VISIT, PageBoard, Visit, describe, for_page, rebuild
from ..controllers.screen import Notice
from ..drawing.offered import offered_moves
from ..drawing.scene import Action, move_action
from .multilingual import Languages, untranslatable, with_translations
from .page import packed

MOST_BYTES = 100_000
# The work that one export may do, and what things cost, all counted in screens drawn.
BUDGET, _CLICK, _EXPERT_MOVE, _HINT = 250, 0.05, 25, 80
# A search is made only for what has at least this chance of being wanted.
_LIKELY = 0.07
# The chance that the legal moves share. It is under 1, as Python may have come by the next turn.
_MOVES = 0.85
# The chance that a button is pressed. Any other is left to Python.
_BUTTONS = {"uncover": 1, "undo": 0.1}
# These too before the first move. Whoever presses one will press it again.
_AT_FIRST = {"hint": 0.1, "level": 0.06}
# The bots' answer to a move, where it is a step of its own. The page asks for it by this name.
_THINK = "think"


class Answer(TypedDict):
    """The state that an action leads to, and what is shown there only this once."""

    to: int
    notice: NotRequired[Notice]
    rewind: NotRequired[list[Any]]


class BoardState(TypedDict):
    """One state of the board. A reload comes back to the state `reopens`."""

    screen: dict[str, Any]
    record: str
    seats: list[dict[str, Any]]
    visit: Visit
    reopens: int


class HeadStart(TypedDict):
    """Each state has its `answers`, by an action's type and move.

    States are whole, not patches to each other, which would lose the order of the tiles laid.
    Records lack their first `shared` characters, which are those of the page's own.
    """

    states: list[BoardState]
    answers: list[dict[str, Answer]]
    shared: int


class _Step(NamedTuple):
    """An action at the state `source`, and the board that has received it."""

    source: int
    name: str
    board: PageBoard


def head_start(setup: dict[str, Any], languages: Languages) -> str:
    """A packed `HeadStart`, of at most `MOST_BYTES`."""
    explorer = _Explorer(rebuild(setup))
    kept = len(explorer.states)
    while len(table := explorer.table(kept, languages)) > MOST_BYTES and kept > 1:
        kept = kept * 2 // 3
    return table


class _Explorer:
    """Takes the likeliest step that it can afford, until there is none."""

    def __init__(self, board: PageBoard) -> None:
        self.states: list[BoardState] = []
        self._answers: list[dict[str, Answer]] = []
        self._known: dict[object, Answer] = {}
        self._ahead: list[tuple[float, int, _Step]] = []
        self._order = count()
        self._left: float = BUDGET
        self._first_record = board.record
        self._add(board, 1)
        while self._ahead:
            rank, _, step = heappop(self._ahead)
            if answer := self._take(step, -rank):
                self._answers[step.source][step.name] = answer

    def table(self, kept: int, languages: Languages) -> str:
        # Only the last round is played, so a long match's earlier ones are not held again.
        shared = self._first_record.rindex("\nround ")
        states = [state | {"record": state["record"][shared:]} for state in self.states[:kept]]
        answers = [
            {name: answer for name, answer in each.items() if answer["to"] < kept}
            for each in self._answers[:kept]
        ]
        table = HeadStart(states=states, answers=answers, shared=shared)
        spoken = with_translations(languages, lambda: table)
        return packed(json.dumps(spoken, separators=(",", ":")))

    def _take(self, step: _Step, chance: float) -> Answer | None:
        board, key = step.board, _key(step.board)
        if step.name != _THINK and key in self._known:
            return self._known[key]
        price = _price(step)
        if price >= self._left or (price and chance < _LIKELY):
            return None
        self._left -= price
        # A move is shown even where the experts' answer to it must wait for Python.
        if step.name == _THINK or not _experts(board):
            board.think(awaited=False)
        if step.name == "hint" and for_page(board.screen()) == self.states[step.source]["screen"]:
            return Answer(to=step.source)  # There are no more hints.
        answer = self._add(board, chance, step.name)
        self._known.setdefault(key, answer)
        return answer

    def _add(self, board: PageBoard, chance: float, last: str = "") -> Answer:
        screen = for_page(board.screen())
        rewind = screen.pop("rewind", [])
        self._left -= 1 + len(rewind)
        reopens = None
        if board.is_thinking:
            screen["thinking"] = True
        elif board.visit != NEW_VISIT:
            reopens = self._reopened(board, chance)
        number, setup = len(self.states), describe(board)
        self._known[_key(board)] = Answer(to=number)
        self.states.append(
            BoardState(
                screen=screen,
                record=setup["record"],
                seats=untranslatable(setup["seats"]),
                visit=board.visit,
                reopens=number if reopens is None else reopens,
            )
        )
        self._answers.append({})
        self._look_ahead(number, board, chance, last)
        return Answer(to=number, rewind=rewind) if rewind else Answer(to=number)

    def _reopened(self, board: PageBoard, chance: float) -> int:
        board = copy(board)
        board.clear_notice()
        board.resume(*NEW_VISIT)
        return (self._known.get(_key(board)) or self._add(board, chance))["to"]

    def _look_ahead(self, number: int, board: PageBoard, chance: float, last: str) -> None:
        if board.is_thinking:
            self._plan(_Step(number, _THINK, copy(board)), chance)
            return
        buttons = _BUTTONS
        if board.record == self._first_record:
            buttons = buttons | {
                name: 1 if name == last else first for name, first in _AT_FIRST.items()
            }
        each_move = _MOVES / max(1, len(board.match.round.legal_moves()))
        for action in _actions(self.states[number]["screen"], buttons):
            name, after = " ".join(map(str, action.values())), copy(board)
            after.receive({**action, "revision": after.revision})
            self._left -= _CLICK
            if after.notice:  # A refusal or a preview, which changes nothing else.
                self._answers[number][name] = Answer(to=number, notice=after.notice)
            else:
                self._plan(_Step(number, name, after), chance * buttons.get(name, each_move))

    def _plan(self, step: _Step, chance: float) -> None:
        heappush(self._ahead, (-chance, next(self._order), step))


def _key(board: PageBoard) -> object:
    return board.record, tuple(player.tag for player in board.players), board.visit


def _actions(screen: dict[str, Any], buttons: Container[str]) -> Iterator[Action]:
    scene = screen["scene"]
    for button in (*screen["header"]["buttons"], *scene["buttons"]):
        if button["action"]["type"] in buttons and not button.get("disabled"):
            yield button["action"]
    if not scene["live"]:
        return
    picking = scene.get("picking", {})
    for move in offered_moves(scene):
        yield move_action(move)
        word, *tiles = move.split()
        if word == picking.get("preview") and len(tiles) == picking["most"]:
            yield {"type": "preview", "move": move}


def _price(step: _Step) -> int:
    """About what a step's searches cost. One search serves all the hints of a position."""
    hints_given, _ = step.board.visit
    if step.name == "hint" and hints_given == 1:
        return _HINT if len(step.board.match.round.legal_moves()) > 1 else 0
    return _EXPERT_MOVE * _experts(step.board) if step.name == _THINK else 0


def _experts(board: PageBoard) -> int:
    bots = (each.strategy for each in board.players if isinstance(each.strategy, NamedBot))
    return sum(LEVELS.get(bot.style, bot.style) == "expert" for bot in bots)
