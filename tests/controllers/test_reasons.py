"""Every reason is true of the move that it is given for, and not of the one it is set against."""

import random
import re
from collections import Counter
from itertools import permutations

import pytest
from support.claims import CLAIMS, NAMES, Try, holds, kind_of, moves_named
from support.games import GAMES, random_positions
from support.screens import tiles_named

from domino_widgets.bots.search import advisor_for
from domino_widgets.controllers.coach import coached_hints
from domino_widgets.gamekit import WILD

TABLES = [
    *((game, None, {}) for game in GAMES),
    ("draw", 3, {"reserve": 2, "lead": "any"}),
    ("draw", 4, {"teams": True}),
    ("block", 4, {"teams": True, "hand_size": 7}),
    ("block", 2, {"highest": 9, "hand_size": 12}),
    ("fives", 4, {"teams": True}),
    ("spinners", 5, {"opener_plays": 2}),
    ("pinochle", 3, {"follow": "either"}),
]


def choices(game, players, options, count):
    """Positions of random play in which there is more than one move."""
    for seed in range(10_000):
        for played in random_positions(game, players, seed, **options):
            if len(played.legal_moves()) > 1:
                yield played
                if not (count := count - 1):
                    return


@pytest.mark.parametrize("count", [80, pytest.param(800, marks=pytest.mark.slow)])
def test_each_reason_is_true_and_is_false_with_the_moves_swapped(count):
    met, chance = Counter(), random.Random(1)
    for game, players, options in TABLES:
        for played in choices(game, players, options, count):
            advisor = advisor_for(played.seen_by(played.turn))
            pairs = list(permutations(played.legal_moves(), 2))
            for move, other in chance.sample(pairs, min(len(pairs), 3)):
                for reason in advisor.contrasts(move, other, NAMES):
                    where = reason, move, other, played.seen_by(played.turn)
                    assert kind_of(reason), where
                    assert holds(reason, played, move, other), where
                    assert not holds(reason, played, other, move), where
                    named = {str(tile) for tile in played.hands[played.turn]}
                    assert tiles_named(reason) <= named | set(map(str, advisor.on_table())), where
                    met[kind_of(reason)] += 1
    # The sweep meets every kind of claim, and the quick sample nearly all.
    assert len(CLAIMS.keys() - met.keys()) <= (0 if count > 80 else 3), CLAIMS.keys() - met.keys()


def forced_claim_holds(played, said):
    hand, legal = played.hands[played.turn], played.legal_moves()
    numbers = set(map(int, re.findall(r"\d+", said)))
    having = [tile for tile in hand if {tile.low, tile.high} & {*numbers, WILD}]
    if said.startswith("None of your tiles") and numbers:
        return numbers == set(played.ends) and not having
    if "only tile of yours" in said and numbers:
        return numbers == set(played.ends) and having == [legal[0].tile]
    if "You must follow suit" in said:
        either = played.rules.follow == "either"
        suited = [tile for tile in hand if {tile.high, *[tile.low] * either} & numbers]
        return numbers == {played.trick[0].high} and suited == [legal[0].tile]
    if found := re.fullmatch(r"The ends will then count .* = (\d+), which scores.", said):
        return played.after(legal[0]).count == int(found[1]) and int(found[1]) % 5 == 0
    if "could score straight after" in said:
        return not Try(played, legal[0]).scoring_replies
    is_bare = not getattr(played, "ends", ())
    return {
        "It is your last tile.": len(hand) == 1,
        "It is your last tile, so you go out.": played.after(legal[0]).winner == played.turn,
        "It is the only tile that you may play.": len({move.tile for move in legal}) == 1,
        "It is the only tile that you can play.": len({move.tile for move in legal}) == 1,
        "It is the tile that must open.": is_bare and len(legal) == 1,
        "None of your tiles may open.": is_bare and not legal[0].tile,
        "You have no more melds to show.": [str(move) for move in legal] == ["done"],
    }[said]


@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_a_forced_move_is_given_its_true_cause(game, players, options):
    for seed in range(4):
        for played in random_positions(game, players, seed, **options):
            if len(played.legal_moves()) == 1:
                said = coached_hints(played.seen_by(played.turn))[-1].text.split(". ", 1)[1]
                assert forced_claim_holds(played, said), said


@pytest.mark.parametrize("count", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_a_hint_is_short_and_its_reason_is_about_the_two_moves_that_it_names(count):
    checked = 0
    for played in (each for game in GAMES for each in [*choices(game, None, {}, 3 * count)][::3]):
        hint = coached_hints(played.seen_by(played.turn), NAMES)[-1]
        assert len(re.findall(r"\w\S*", hint.text)) <= 42, hint.text
        if kind := kind_of(hint.text):
            reason = CLAIMS[kind][0].search(hint.text)[0]
            move, other = moves_named(played, hint.text)
            assert holds(reason, played, move, other), hint.text
            assert not holds(reason, played, other, move), hint.text
            assert hint.spotlight["pieces"] == [str(tile) for tile in move.tiles or [move.tile]]
            checked += 1
    assert checked >= count
