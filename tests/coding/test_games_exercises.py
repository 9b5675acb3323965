"""Each game's exercises pass a right function, and catch every plausible wrong one."""

import re

import pytest
from support.games_page import games_forgotten_after
from support.packages import CLONE
from support.pseudo import untranslated
from support.solutions import BLOCKED, SOLUTIONS, WHICH_FIT, function_in

import domino_widgets as dw
from domino_widgets.gamekit.exercises import Case, Task
from domino_widgets.gamekit.line import LineGame, LineRules
from domino_widgets.registry import game_named


def test_every_exercise_has_a_solution_here():
    assert sorted(dw.exercises()) == sorted(SOLUTIONS)


def test_the_manual_lists_every_exercise_with_its_signature():
    page = (CLONE / "docs" / "program" / "exercises.md").read_text(encoding="utf-8")
    rows = dict(re.findall(r"^\| `(\w+/[\w-]+)` \| `(.*?)`", page, re.MULTILINE))
    assert sorted(rows) == sorted(dw.exercises())
    assert all(f"def {call}:" in str(dw.Exercise(name)) for name, call in rows.items())


@pytest.mark.sweep
@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_right_function_passes_and_every_slip_is_caught(name):
    exercise, (source, *slips) = dw.Exercise(name), SOLUTIONS[name]
    result = exercise.check(function_in(source))
    assert result, str(result)
    assert (result.case, result.expected, result.got) == (None, None, None)
    assert source.splitlines()[1] in str(exercise)
    for old, new, words in slips:
        assert old in source
        wrong = function_in(source.replace(old, new))
        result = exercise.check(wrong)
        assert not result, new
        assert words in str(result), (new, str(result))
        if result.error is None:
            line = str(result).splitlines()[-1].strip()
            assert eval(line, {"dw": dw, wrong.__name__: wrong}) == result.got


def test_a_missed_tie_is_shown_with_a_tile_in_each_hand():
    wrong = function_in(BLOCKED.replace("totals.count(own) > 1", "False"))
    result = dw.Exercise("draw/blocked-score").check(wrong)
    (hands,) = result.case
    assert [len(hand) for hand in hands] == [1, 1, 1]
    assert (result.expected, result.got) == (0, wrong(*result.case))
    drawn = re.findall('<img alt="(.*?)"', result._repr_html_())
    assert drawn == [str(tile) for (tile,) in hands]


def test_a_mistake_is_not_named_for_a_coincidence():
    result = dw.Exercise("draw/going-out-score").check(lambda hands: 1)
    assert result.got == sum(map(len, result.case[0]))
    assert "not the tiles" not in str(result)


@pytest.mark.parametrize(
    "form",
    [
        "set(found)",
        "tuple(reversed(found))",
        "iter(found)",
        "[(high, low) for low, high in found]",
        "[list(tile) for tile in found]",
        "[str(tile) for tile in found]",
        "' '.join(map(str, found))",
        "dict.fromkeys(found).keys()",
    ],
)
def test_tiles_may_come_back_in_any_form(form):
    function = function_in(WHICH_FIT.replace("return found", f"return {form}"))
    assert dw.Exercise("draw/which-fit").check(function)


def test_a_hand_is_a_list_that_finds_a_tile_by_its_text():
    (hand,) = dw.Exercise("draw/pips").check(len).case
    assert isinstance(hand, list)
    assert "0-0" in hand
    hand = dw.Hand("2-5 6-6")
    hand.remove("5-2")
    assert (hand, hand.index((6, 6)), hand.count("6-6")) == ([dw.Tile(6, 6)], 0, 1)
    hand.append("3-3")
    hand.insert(0, (1, 0))
    hand += ["4-4"]
    hand[1] = "5-5"
    same = dw.tiles("0-1 5-5 3-3 4-4")
    assert (hand == same, same == hand, hand != same, hand == same[:1]) == (
        True,
        True,
        False,
        False,
    )


@pytest.mark.usefixtures("pseudo")
@pytest.mark.parametrize("name", SOLUTIONS)
def test_all_of_an_exercises_words_can_be_translated(name):
    game, _, own = name.partition("/")
    task = game_named(game).exercises[own]
    words = {text for case in task.cases for text in (case.working, case.rule, *case.mistakes)}
    without_code = re.compile("`.*?`")
    left = untranslated([task.title, task.text, *words])
    assert not [each for each in left if re.search("[a-z]{2}", without_code.sub("", each))]


@games_forgotten_after()
def test_an_outside_game_has_exercises_of_its_own():
    class Sips(LineRules):
        name, title = "sips", "Sips"

    def case(seed):
        return Case((seed,), Sips().tiles_for(seed), rule="Two players take seven.")

    task = Task("deal", "Deal", "tiles_each(players)", "How many?", case, count=4)
    dw.register(LineGame(Sips, exercises=[task]))
    assert dw.exercises()[-1] == "sips/deal"
    assert dw.Exercise("sips/deal").check(lambda players: 7 if players == 2 else 5)
    assert "take seven" in str(dw.Exercise("sips/deal").check(lambda players: 5))

    dw.register(LineGame(Sips, exercises=["deal"]))
    assert sorted(dw.exercises()) == sorted(SOLUTIONS)
    with pytest.raises(dw.SetupError, match="exercises of Sips are broken"):
        dw.Exercise("sips/deal")
