"""Every claim of the lesson "Play with a partner", and the expert's play for its side."""

import pytest
from support.screens import screen

import domino_widgets as dw
from domino_widgets.bots.search import edge_over
from domino_widgets.drawing.view import view_of

OUT, BLOCKED, PASSED, HELP, STOP = STEPS = dw.Lesson("block/partners").steps


def passed_on(played, seat):
    passes = (n for n, event in enumerate(played.history) if event == (seat, dw.Move("pass")))
    return {number for n in passes for number in played.rewound(n).ends}


def test_every_step_is_the_latin_american_game_from_its_deal():
    rules = dw.deal("block", teams=True, hand_size=7, lead="next").rules
    for card in STEPS:
        assert card.position.rules == rules
        assert sorted(tile for hand in card.position.start.hands for tile in hand) == [*dw.tiles()]
        assert card.check(card.solution).correct


def test_no_step_lists_the_rules_that_it_teaches_as_house_rules():
    assert not [card.title for card in STEPS if "House rules" in card.prompt]


def test_only_the_seat_opposite_is_called_your_partner():
    for viewer, partner in ((0, [2]), (3, [1]), (None, [])):
        view = view_of(HELP.position.seen_by(viewer))
        assert [seat for seat in range(4) if "your partner" in view.note(seat)] == partner
    assert screen(dw.Board(HELP.position))["scene"]["piles"] == []


def test_the_team_scores_only_the_other_teams_pips():
    assert [hand.pips for hand in OUT.position.hands] == [0, 10, 6, 5]
    assert [OUT.check(points).correct for points in (15, 21, 9)] == [True, False, False]
    # The lightest single hand is on the team that loses.
    assert [hand.pips for hand in BLOCKED.position.hands] == [13, 9, 10, 20]
    assert [BLOCKED.check(points).correct for points in (29, 23, 6)] == [True, False, False]


def test_the_passes_are_as_the_lesson_says():
    assert PASSED.position == HELP.position
    assert passed_on(HELP.position, 2) == set(HELP.position.ends) == {1, 2}
    hidden = {str(tile) for hand in PASSED.position.hands[1:] for tile in hand}
    assert {"0-4", "1-4", "2-4"} <= hidden
    assert (passed_on(STOP.position, 1), passed_on(STOP.position, 2)) == ({6}, {0, 1})


@pytest.mark.parametrize(("card", "ends"), [(HELP, [(6, 1), (2, 1)]), (STOP, [(6, 6), (1, 1)])])
def test_the_expert_plays_for_its_side_as_the_lesson_does(card, ends):
    seen = card.position.seen_by(0)
    right, wrong = sorted(seen.legal_moves(), key=lambda move: not card.check(move).correct)
    assert [seen.ends_after(right), seen.ends_after(wrong)] == ends
    assert dw.bot("doubles-first")(seen) == wrong
    assert {dw.bot("expert", seed=seed)(seen) for seed in range(3)} == {right}
    edge = edge_over(seen, right, wrong, seed=2)
    assert edge.mean > 3 * edge.error
