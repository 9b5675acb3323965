"""The games that an experiment keeps, its head-to-head table, and its replays."""

from collections import Counter

import pytest

import domino_widgets as dw

BOTS = {"Ana": "heaviest", "Luis": "random", "Eva": "doubles-first"}


@pytest.mark.parametrize(
    ("game", "keywords"),
    [("block", {"rounds": 60}), ("fives", {"matches": 4}), ("pinochle", {"matches": 2})],
)
def test_kept_games_add_up_to_the_result_and_agree_with_their_records(game, keywords):
    bots = [dw.bot(style, name=name) for name, style in BOTS.items()]
    result = dw.simulate(game, bots, seed=1, keep=True, **keywords)
    assert result.rows == dw.simulate(game, BOTS, seed=1, **keywords).rows
    assert [each["game"] for each in result.games] == list(range(1, result.played + 1))
    wins, points = Counter(each["winner"] for each in result.games), Counter()
    for each in result.games:
        match = dw.Match.from_record(each["record"])
        assert match.scores == tuple(each[f"points_{seat}"] for seat in range(3))
        assert each["first"] == each[f"bot_{match.rounds[0].history[0].seat}"]
        assert each["moves"] == sum(len(played.history) for played in match.rounds)
        assert each["blocked"] == sum(getattr(r, "is_blocked", 0) for r in match.rounds)
        assert each["rounds"] == len(match.rounds)
        points.update({each[f"bot_{seat}"]: each[f"points_{seat}"] for seat in range(3)})
    assert {name: wins[name] / result.played for name in BOTS} == result.win_rate
    assert {name: points[name] / result.played for name in BOTS} == result.points
    assert wins[None] / result.played == result.ties


@pytest.mark.parametrize("options", [{}, {"players": 4}, {"teams": True}])
def test_a_tournament_gives_each_pairs_games(options):
    result = dw.tournament("block", BOTS, rounds=20, seed=1, keep=True, **options)
    assert list(result.head_to_head) == list(result.win_rate)
    for name, rates in result.head_to_head.items():
        assert rates.keys() == BOTS.keys() - {name}
        for other, rate in rates.items():
            games = [
                g for g in result.games if {name, other} <= {g.get(f"bot_{n}") for n in range(4)}
            ]
            assert len(games) == 20
            assert rate == sum(game["winner"] == name for game in games) / 20
            assert f"{rate:.0%}" in result.head_to_head._repr_html_()
    replay = result.replay(name, other, game=20, title="The last")
    assert (replay.match.record, replay.title) == (games[-1]["record"], "The last")
    assert name in replay._screen and other in replay._screen
    assert result.replay(game=41).match.record == result.games[40]["record"]


def test_what_was_not_kept_or_played_is_refused_with_its_cause():
    unkept = dw.tournament("block", BOTS, rounds=2, seed=1)
    assert unkept.head_to_head
    with pytest.raises(dw.SetupError, match="keep=True"):
        unkept.replay("Ana", "Luis")
    kept = dw.tournament("block", BOTS, rounds=2, seed=1, keep=True)
    for bots, game, cause in [
        (["Ana", "Lius"], 1, "Did you mean 'Luis'|Choose from"),
        (["Ana", "Luis"], 3, "from 1 to 2"),
        (list(BOTS), 1, "No game was played"),
        ([3], 1, "game=3"),
    ]:
        with pytest.raises(dw.SetupError, match=cause):
            kept.replay(*bots, game=game)


def test_long_names_in_any_script_play_and_are_replayed():
    names = ["山田" * 30, "Ελένη" * 12]
    result = dw.tournament("block", dict.fromkeys(names, "random"), matches=1, keep=True)
    assert result.played == 1 and result.replay(*names).match.is_over
