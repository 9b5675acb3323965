"""The unit's answers, found again by listing every case."""

import ast
import re
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

import pytest

import domino_widgets as dw
from domino_widgets import gamekit
from domino_widgets.units import probability
from domino_widgets.units.probability import estimate, next_tile_fits, set_size


def set_to(top):
    return sorted({tuple(sorted(pair)) for pair in product(range(top + 1), repeat=2)})


SET = set_to(6)


def share(cases, is_wanted):
    found = [is_wanted(case) for case in cases]
    return Fraction(sum(found), len(found))


def is_double(tile):
    return tile[0] == tile[1]


@pytest.fixture(scope="module")
def cards():
    lessons = probability.counting(), probability.chances(), probability.simulating()
    return {card.id: card for lesson in lessons for card in lesson.steps if card.id}


@pytest.mark.slow
def test_the_counts_and_chances_of_one_tile(cards):
    assert cards["doubles"].solution == sum(map(is_double, SET))
    assert cards["mixed"].solution == sum(not is_double(tile) for tile in SET)
    assert cards["set"].solution == len(SET)
    assert cards["one-double"].solution == share(SET, is_double)
    assert cards["either"].solution == share(SET, lambda tile: 2 in tile or 5 in tile)


@pytest.mark.slow
def test_the_chances_of_a_hand_and_the_counts_that_are_quoted(cards):
    doubles = [any(hand) for hand in combinations(map(is_double, SET), 7)]
    sixes = [any(hand) for hand in combinations((6 in tile for tile in SET[:-1]), 7)]
    assert cards["some-double"].solution == share(doubles, bool)
    assert cards["playable"].solution == share(sixes, bool)
    for card in (cards["hands"], cards["some-double"]):
        assert f"{len(doubles):,}" in card.prompt
        assert f"{doubles.count(False):,}" in card.prompt
    assert f"{len(sixes):,}" in cards["playable"].prompt
    assert cards["expected"].check(round(500 * share(doubles, bool))).correct
    for card in (cards["some-double"], cards["playable"]):
        assert card.check(re.search(r"about (\d+%)", card.explanation)[1]).correct


def test_what_to_expect_asks_for_a_count_and_says_so_to_a_share(cards):
    card = cards["expected"]
    assert card.instruction == "Your answer may be off by up to 2."
    assert all("asks for an amount" in card.check(each).feedback for each in ("450/500", "90%"))
    assert "amount" not in card.check("400").feedback


def test_what_the_notes_say_of_their_hands_is_so(cards):
    def hand_in(name):
        return [(tile.low, tile.high) for tile in cards[name].position.hands[0]]

    assert sorted(hand_in("pairs")) == [tile for tile in SET if 3 in tile]
    assert not any(map(is_double, hand_in("hands")))
    assert any(map(is_double, hand_in("simulation")))


@pytest.mark.parametrize("seed", range(30))
def test_the_generated_questions(seed):
    card = set_size(seed)
    assert card.solution == len(set_to(int(re.search(r"0 to (\d+)", card.prompt)[1])))

    card = next_tile_fits(seed)
    played = card.position
    unseen, ends = [*played.hands[1], *played.boneyard], played.seen_by(0).ends
    assert played.turn == 0
    assert card.solution == share(unseen, lambda tile: any(map(tile.has, ends)))

    card = estimate(seed)
    deals, found = map(int, re.findall(r"\d+", card.prompt))
    hands = [dw.deal("draw", seed=seed + n).hands[0] for n in range(deals)]
    lacking = share(hands, lambda hand: not any(tile.is_double for tile in hand))
    assert card.solution == lacking if lacking else card.solution > 0
    assert card.solution == 1 - Fraction(found, deals)


@pytest.mark.slow
def test_no_pupils_test_has_an_answer_that_could_be_guessed():
    deck = probability.test().deck
    answers = {card.solution for n in range(100) for card in deck.cards_for(f"Pupil {n}")}
    assert not answers & {0, 1, Fraction(1, 2)}


def test_it_is_written_with_public_names_only():
    public = {"domino_widgets": dw.__all__, "domino_widgets.gamekit": gamekit.__all__}
    for file in Path(probability.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level <= 1
                if node.module.startswith("domino_widgets"):
                    assert {each.name for each in node.names} <= set(public[node.module])
            elif isinstance(node, ast.Attribute):
                assert not node.attr.startswith("_")
                assert getattr(node.value, "id", "") != "dw" or node.attr in dw.__all__
