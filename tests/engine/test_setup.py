import subprocess
import sys

import pytest
from support.games import GAMES

import domino_widgets as dw


def test_a_seed_gives_the_same_deal_in_every_release():
    assert (
        " | ".join(map(str, dw.deal("draw", seed=7).hands))
        == "0-0 0-6 1-2 1-3 2-2 3-6 5-5 | 0-4 0-5 2-3 2-5 3-3 3-4 4-6"
    )
    assert str(dw.deal("draw", players=4, seed="Zoë").boneyard) == "4-4 0-4 0-5 3-3 2-4 3-4 2-6 2-2"


def test_deals_differ_without_a_seed():
    assert len({dw.deal("draw") for _ in range(5)}) == 5


def test_rounds_compare_by_value():
    dealt = dw.deal("draw", seed=7)
    exact = dw.deal("draw", hands=dealt.hands, boneyard=dealt.boneyard)
    assert exact == dealt == dw.Match("draw", seed=7).round
    assert dealt != dealt.after(dealt.legal_moves()[0])


def test_without_a_boneyard_the_rest_of_the_set_is_shuffled_into_it():
    def boneyard(seed):
        return dw.position("draw", line="5-4", hands=["1-1", "2-2"], seed=seed).boneyard

    assert len(boneyard(1)) == 25
    assert boneyard(1) == boneyard(1) != boneyard(2)


@pytest.mark.parametrize(
    ("make", "keywords", "cause"),
    [
        (dw.deal, {"players": 5}, "players must be a whole number from 2 to 4, not 5"),
        (dw.deal, {"players": "2"}, "players must be"),
        (dw.deal, {"players": True}, "players must be"),
        (dw.deal, {"target": 0}, "target must be"),
        (dw.deal, {"traget": 30}, "Did you mean 'target'"),
        (dw.deal, {"seed": 1.5}, "A seed is a whole number or text"),
        (dw.deal, {"seed": 10**5000}, "A seed is a whole number or text"),
        (dw.deal, {"boneyard": "1-1"}, "together with hands"),
        (dw.deal, {"hands": ["1-1", "2-2"]}, "2 players take 7 each"),
        (dw.deal, {"hands": "1-1 2-2"}, "hands is a list"),
        (dw.position, {}, "hands is a list"),
        (dw.position, {"hands": ["1-1", "2-2"], "players": 3}, "2 hands, but players is 3"),
        (dw.position, {"line": "5-4", "hand": "2-5"}, "'hand'. Did you mean 'hands'"),
        (dw.position, {"ends": (5, 4), "hands": ["2-5", 5]}, "give those as line="),
        (dw.position, {"hands": ["1-1", ""]}, "Hand 1 is empty"),
        (dw.position, {"hands": ["1-2 2-1", "3-3"]}, "only one 1-2, but it is twice in hand 0"),
        (dw.position, {"hands": ["1-2", "3-3"], "line": "2-1"}, "in hand 0 and on the table"),
        (
            dw.position,
            {"hands": ["1-2", "3-3"], "boneyard": "3-3"},
            "in hand 1 and in the boneyard",
        ),
        (dw.position, {"hands": ["1-7", "3-3"]}, "1-7 .* is not in the Draw set"),
        (dw.position, {"hands": ["1-1", "3-3"], "line": "5-4 2-4"}, "broken between 5-4 and 2-4"),
        (dw.position, {"hands": ["1-1", "3-3"], "line": "5-4", "turn": 2}, "turn must be"),
        (dw.position, {"hands": ["1-1", "3-3"], "turn": 0}, "seat 1 leads 3-3"),
    ],
)
def test_an_impossible_setup_names_its_cause(make, keywords, cause):
    with pytest.raises(dw.SetupError, match=cause):
        make("draw", **keywords)


def test_an_unreadable_hand_is_located():
    with pytest.raises(dw.NotationError, match="hand 1: '3-x' is not a tile"):
        dw.position("draw", hands=["1-1", "2-2 3-x"])


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(dw.SetupError, match="Did you mean 'draw'"):
        dw.deal("drow")
    with pytest.raises(dw.SetupError, match="Did you mean 'heaviest'"):
        dw.bot("heavest")


def test_a_seat_sees_the_same_whatever_is_hidden():
    one = dw.position("draw", line="5-4", hands=["1-5 2-2", "6-6"], boneyard="0-0 3-3")
    other = dw.position("draw", line="5-4", hands=["1-5 2-2", "0-0"], boneyard="6-6 1-1")
    assert one.seen_by(0) == other.seen_by(0)
    assert one.seen_by(1) != other.seen_by(1)
    seen = one.seen_by(0)
    assert (seen.ends, seen.hand_sizes, seen.boneyard_size) == ((5, 4), (2, 1), 2)
    assert one.seen_by(1).legal_moves() == ()


def test_only_the_drawer_learns_what_was_drawn():
    played = dw.position("draw", line="5-4", hands=["2-2", "6-6"], boneyard="0-0 3-3").after("draw")
    assert (str(played.seen_by(0).drawn), played.seen_by(1).drawn) == ("0-0", None)


def test_the_engine_loads_only_the_standard_library():
    program = """
import sys
before = set(sys.modules)
import domino_widgets as dw
match = dw.Match("draw", seed=1)
match.after(dw.bot("random")(match.round.seen_by(match.round.turn)))._repr_svg_()
print(*{name.partition(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == [
        "domino_widgets"
    ]


def test_every_public_name_loads():
    assert all(getattr(dw, name).__name__.split(".")[-1] == name for name in dir(dw))
    assert issubclass(dw.DominoError, ValueError)


@pytest.mark.parametrize(
    "before", ["", "dw.deal('draw')", "import domino_widgets.games.block as block; block.GAME"]
)
def test_games_gives_the_games_whatever_has_been_imported(before):
    program = f"import domino_widgets as dw\n{before}\nprint(*dw.games())"
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert sorted(printed.split()) == sorted(GAMES)


def test_options_that_are_equal_but_of_another_type_are_checked_again():
    assert dw.deal("block", teams=True, hand_size=1).rules.teams
    for options in ({"teams": 1, "hand_size": 1}, {"teams": True, "hand_size": True}):
        with pytest.raises(dw.DominoError):
            dw.deal("block", **options)
