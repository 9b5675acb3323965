"""A seed gives the deals, play and questions that it gave in the release."""

import pytest
from release.pinned import card_state, match_state, played_by, results, round_state, run

SEEDED = results("seeded")


@pytest.mark.parametrize("code", SEEDED["deals"])
def test_deals(code):
    assert round_state(run(code)) == SEEDED["deals"][code]


@pytest.mark.parametrize("code", SEEDED["matches"])
def test_matches_played_by_bots(code):
    assert match_state(run(code, played_by=played_by)) == SEEDED["matches"][code]


@pytest.mark.sweep
@pytest.mark.parametrize("code", SEEDED["questions"])
def test_questions(code):
    assert [card_state(card) for card in run(code)] == SEEDED["questions"][code]


@pytest.mark.parametrize("code", SEEDED["experiments"])
def test_experiments(code):
    result, pinned = run(code), SEEDED["experiments"][code]
    assert result.ties == pytest.approx(pinned["ties"])
    for row, was in zip(result.rows, pinned["rows"], strict=True):
        assert {key: row[key] for key in was} == pytest.approx(was)
