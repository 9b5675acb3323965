"""A game with no line at all, made from nothing but what `gamekit` lists."""

import ast
from importlib import import_module

import pytest
from support.outside import REGISTER, run_cell
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.gamekit import check_game

# Each lays a tile in turn, and the heavier of the two scores a point.
RULES_AND_ROUND = """
from dataclasses import dataclass
from typing import NamedTuple
from domino_widgets.gamekit import (
    Game, Move, Round, Rules, Seen, Term, WorkedSum, no_such_move, not_held, replaced, tiles_in,
)

class DuelRules(Rules):
    name, title, player_range = "duel", "Duel", (2, 2)

    def tiles_for(self, players):
        return 3

    def winners(self, scores, finished):
        return tuple(seat for seat, score in enumerate(scores) if finished and score >= 5)

class State(NamedTuple):
    turn: int | None
    hands: tuple
    boneyard: tuple
    laid: tuple = ()

@dataclass(frozen=True, slots=True, repr=False)
class DuelSeen(Seen):
    laid: tuple

class DuelRound(Round):
    @classmethod
    def set_up(cls, deal, first=0):
        start = deal.start(deal.boneyard_beside(()), {"first": first})
        return cls(start, State(first, start.masks, start.boneyard))

    def find_moves(self):
        held = () if self.turn is None else tiles_in(self.state.hands[self.turn])
        return tuple(Move("play", tile) for tile in held)

    def next_state(self, move):
        turn, hands, boneyard, laid = self.state
        hands = replaced(hands, turn, hands[turn] ^ move.tile.bit)
        return State(1 - turn if any(hands) else None, hands, boneyard, (*laid, (turn, move.tile)))

    @property
    def worked_sums(self):
        laid = self.state.laid
        won = [max(pair, key=lambda each: each[1].pips) for pair in zip(laid[::2], laid[1::2])]
        return tuple(WorkedSum(seat, (Term(1, str(tile)),)) for seat, tile in won)

    @property
    def winner(self):
        return self.points.index(max(self.points)) if self.is_over else None

    def seen_by(self, seat):
        return DuelSeen(**self.known_to(seat), ends=(), laid=self.state.laid)

    def refusal(self, move):
        if move.tile and not move.end:
            return not_held(move.tile)
        return no_such_move(self.seen_by(self.turn), move, "Name a tile.")

GAME = Game(DuelRules, DuelRound)
"""
VIEW = """
from domino_widgets.gamekit.views import Group, Outcome, Table, View, piece

class DuelView(View):
    def goal(self):
        return "First to 5"

    def instruction(self):
        return "Lay a tile."

    def logged(self, seat, move):
        return f"{self.names[seat]} laid {move.tile}."

    def table(self):
        pieces = [piece(tile) for _, tile in self.seen.laid]
        group = Group(id="laid", title="Laid", caption="", pieces=pieces)
        return Table(summary=f"{len(pieces)} laid", pieces={}, targets={}, groups=[group])

    def outcome(self):
        sums = [self.worked(each) for each in self.seen.worked_sums]
        return Outcome(title=f"{self.names[self.seen.winner]} won", text="", sums=sums)

GAME = Game(DuelRules, DuelRound, view=DuelView)
"""
ADVISOR = """
from domino_widgets.gamekit.advice import Advisor

class DuelAdvisor(Advisor):
    effort, notable = 300, 1

    def sensible_move(self):
        return max(self.seen.legal_moves(), key=lambda move: move.tile.pips)

    def on_table(self):
        return [tile for _, tile in self.seen.laid]

    def clues(self):
        return ((seat, 0) for seat, _ in self.seen.history)

    def imagined(self, hands, boneyard):
        return DuelRound(self.blank_start(), State(self.seat, hands, boneyard, self.seen.laid))

    @staticmethod
    def quick_move(played):
        return played.find_moves()[0]

    def reasons(self, move):
        yield f"It has {move.tile.pips} pips."

GAME = Game(DuelRules, DuelRound, view=DuelView, advisor=DuelAdvisor)
"""


def played_out(board):
    while not board.match.round.is_over:
        assert board.bot_error is None
        board.play(board.match.round.legal_moves()[0])
    return screen(board)["scene"]


def test_it_uses_only_listed_names():
    imports = ast.walk(ast.parse(RULES_AND_ROUND + VIEW + ADVISOR))
    for node in (each for each in imports if "gamekit" in getattr(each, "module", "")):
        assert {each.name for each in node.names} <= set(import_module(node.module).__all__)


def test_rules_and_a_round_are_enough_to_simulate_and_the_rest_says_what_it_needs(site):
    run_cell(RULES_AND_ROUND + REGISTER)
    summary = str(check_game("duel", 3))
    assert "It has no view" in summary and "It has no advisor" in summary
    result = dw.simulate("duel", ["random", "heaviest"], matches=5, seed=1)
    assert [row["played"] for row in result.rows] == [5, 5]
    with pytest.raises(dw.SetupError, match=r"Duel has no view\. Give its Game one, as view="):
        dw.Board("duel")
    with pytest.raises(dw.DominoError, match="Duel has no advisor"):
        dw.simulate("duel", ["random", "expert"], rounds=1)
    for make in (dw.Quiz, dw.Lesson):
        with pytest.raises(dw.SetupError, match="Duel has no topics"):
            make("duel")


def test_a_view_is_enough_for_a_board(site):
    run_cell(RULES_AND_ROUND + VIEW + REGISTER)
    board = dw.Board("duel", seed=1)
    assert [each["label"] for each in screen(board)["header"]["buttons"]] == ["Undo", "New game"]
    assert send(board, "hint")["notice"]["tone"] == "wrong"
    assert [each["label"] for each in played_out(board)["buttons"]] == ["Next round"]
    assert "<svg" in board.match.round._repr_svg_()


def test_a_view_is_enough_for_the_editor(site):
    run_cell(RULES_AND_ROUND + VIEW + REGISTER)
    editor = dw.Editor("duel")
    buttons = send(editor, "fill")["panel"]["buttons"]
    assert [each["label"] for each in buttons] == ["Play on", "Make a lesson step"]
    assert [len(hand) for hand in editor.position.hands] == [3, 3]
    assert send(editor, "play")["scene"]["live"]


def test_an_advisor_brings_the_expert_and_the_coach(site):
    run_cell(RULES_AND_ROUND + VIEW + ADVISOR + REGISTER)
    assert "It has no" not in str(check_game("duel", 3))
    board = dw.Board("duel", seed=1, opponents="expert")
    assert "pips" in [send(board, "hint")["notice"]["text"] for _ in range(2)][-1]
    assert played_out(board)["outcome"]


def test_an_advisor_brings_samples_and_analysis(site):
    run_cell(RULES_AND_ROUND + REGISTER)
    for function in (dw.sample, dw.analyse):
        with pytest.raises(dw.SetupError, match=f"Duel has no advisor, which {function.__name__}"):
            function(dw.deal("duel", seed=1, first=0).seen_by(0))
    run_cell(RULES_AND_ROUND + VIEW + ADVISOR + REGISTER)
    played = dw.deal("duel", seed=1, first=1)
    seen = played.after(played.legal_moves()[0]).seen_by(0)
    assert dw.sample(seen, seed=1).seen_by(0) == seen
    assert len(dw.analyse(seen, seed=1, deals=10).rows) == 3
