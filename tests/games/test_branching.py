"""Outside games on the branching table: each setting reaches the board, the coach and the cards."""

from itertools import combinations

import pytest
from support.games import after, moves_of, random_positions

import domino_widgets as dw
from domino_widgets import gamekit
from domino_widgets.controllers.coach import coached_hints
from domino_widgets.drawing.geometry import footprint
from domino_widgets.drawing.rules_card import card_for
from domino_widgets.drawing.view import view_of
from domino_widgets.gamekit.branching import BranchingGame, BranchingRules
from domino_widgets.registry import on_trial


class Toes(BranchingRules):
    name, title, opener_plays = "toes", "Toes", 6

    def penalty(self, tile):
        return tile.pips or 50


class Middle(BranchingRules):
    name, title, highest, opener_is_dealt, double_plays = "middle", "Middle", 12, False, 1


@pytest.fixture(params=[Toes, Middle])
def game(request):
    with on_trial(made := BranchingGame(request.param)):
        yield made


def test_it_passes_the_checks_and_never_speaks_of_wilds_or_spinners(game):
    gamekit.check_game(game, rounds=1, players=3)
    cards = [dw.question(f"{game.name}/{topic}", seed=1) for topic in game.topics]
    assert all(card.check(card.solution).correct for card in cards)
    words = [card_for(game.usual_rules), *((each.prompt, each.explanation) for each in cards)]
    positions = list(random_positions(game.name, 3, seed=1))[:-1]
    for played in positions:
        words.append(view_of(played.seen_by(played.turn)).instruction())
        wrong = {gamekit.Move("play", tile) for tile in played.hands[played.turn]}
        fits = {move.tile for move in played.legal_moves()}
        words += [played.refusal(move) for move in wrong if move.tile not in fits]
    words += [coached_hints(each.seen_by(each.turn)) for each in positions[-2:]]
    assert not [word for word in ("wild", "star ", "Spinners", "S-S") if word in str(words)]


def test_a_tile_may_cost_more_than_its_pips():
    with on_trial(BranchingGame(Toes)):
        played = dw.position("toes", layout="9-9 1-9", hands=["2-9", "0-0 1-2"]).after("2-9")
        assert played.points == (0, 53)
        assert dw.question("toes/hand-score", position=played).solution == 53
        assert "0-0 counts 50." in str(card_for(played.rules))


def test_an_opener_that_is_set_aside_is_on_the_table_from_the_start():
    with on_trial(BranchingGame(Middle)):
        match = dw.Match("middle", hands=["1-12", "0-1"], boneyard="")
        assert (len(match.plan), moves_of(match.round)) == (13, ["1-12 on 12-12"])
        assert str(after(match, "1-12").next_round().round.layout) == "11-11"


@pytest.mark.parametrize("opener_plays", [1, 4, 5, 6])
def test_no_tiles_overlap_however_many_the_opener_takes(opener_plays):
    with on_trial(BranchingGame(Toes)):
        *_, played = random_positions("toes", 4, seed=2, opener_plays=opener_plays)
        poses = view_of(played.seen_by(0)).table()["wide"]["poses"]
    assert len(poses) > 10
    for a, b in combinations(map(footprint, poses.values()), 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


def test_too_many_tiles_to_deal_and_a_misspelt_hook_are_refused():
    class Small(BranchingRules):
        name, title, highest = "small", "Small", 6

        def tiles_for(self, players):
            return 7

    class Slipped(Small):
        def double_play(self): ...

    with pytest.raises(dw.SetupError, match="5 players cannot take 7 tiles each from 28"):
        Small(players=5)
    with pytest.raises(dw.SetupError, match="Nothing reads double_play"):
        gamekit.check_game(BranchingGame(Slipped))
    with pytest.raises(dw.SetupError, match=r"cannot be dealt\. Small: 5 players cannot take"):
        gamekit.check_game(BranchingGame(Small))


def test_the_default_deal_suits_every_number_of_players():
    assert [Toes(players=players).tiles_each for players in range(2, 9)] == [7] * 6 + [6]
    assert "passed" in repr(gamekit.check_game(BranchingGame(Toes), rounds=1, players=8))


def test_an_unknown_topic_lists_only_those_of_its_game():
    with pytest.raises(dw.SetupError, match=r"Choose from: (spinners/[\w-]+[,.] ?)+$"):
        dw.Quiz("spinners/toes")
