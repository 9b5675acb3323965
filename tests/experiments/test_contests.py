import multiprocessing
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

import domino_widgets as dw
from domino_widgets.experiments.batch import seating
from domino_widgets.experiments.results import row_for

CELL = """
import os, random, time

def guesser(seen):
    return random.choice(seen.legal_moves())

def raiser(seen):
    return seen.legal_moves()[0] if len(seen.history) < 6 else 1 / 0

def cheat(seen):
    return "pass"

def spinner(seen):
    while len(seen.history) > 5:
        try:
            10**10**10
        except BaseException:
            pass
    return seen.legal_moves()[0]

def quitter(seen):
    os._exit(1)
"""
# As in a notebook, these have no module that another process could import.
BOTS = {"__name__": "__main__"}
exec(CELL, BOTS)


def test_rows_have_rates_and_points_with_intervals():
    result = dw.simulate("draw", ["doubles-first", BOTS["guesser"]], rounds=400, seed=1)
    assert list(result.win_rate) == ["doubles-first", "guesser"]
    assert sum(result.win_rate.values()) + result.ties == pytest.approx(1)
    for row in result.rows:
        assert row["win_low"] < row["win_rate"] < row["win_high"]
        assert row["points_low"] < row["points"] < row["points_high"]
    assert f"{result.win_rate['guesser']:.1%}" in result._repr_html_()


def test_the_intervals_match_worked_examples():
    # Wilson's interval for 8 of 10; and 0, 0, ..., 0, 10 has mean 1 and standard error 1.
    row = row_for("a", 10, 8, 10, 100)
    assert (row["win_low"], row["win_high"]) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert (row["points_low"], row["points_high"]) == pytest.approx((-0.96, 2.96))


def test_three_bots_sit_in_every_order():
    assert len({tuple(seating(number, 3)) for number in range(6)}) == 6


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("spinners", 3, {"match_rounds": 1}), ("pinochle", 3, {"target": 20}), ("fives", 2, {})],
)
def test_matches_of_other_games(game, players, options):
    result = dw.simulate(game, ["random"] * players, matches=6, seed=1, **options)
    assert sum(result.win_rate.values()) + result.ties == pytest.approx(1)
    assert list(result.win_rate)[:2] == ["random", "random 2"]


def test_partners_win_together():
    result = dw.simulate("block", ["heaviest", "random"] * 2, rounds=50, seed=1, teams=True)
    assert result.win_rate["heaviest"] == result.win_rate["heaviest 2"]


@pytest.mark.parametrize(
    ("name", "problem"), [("raiser", "ZeroDivision"), ("cheat", "may not pass")]
)
def test_a_failing_bot_is_reported_with_the_position_that_repeats_it(name, problem):
    with pytest.raises(dw.BotError, match=f"{name} .*{problem}") as caught:
        dw.simulate("draw", ["random", BOTS[name]], rounds=10, seed=1)
    names = {"dw": dw}
    exec(str(caught.value).partition("\n\n")[2], names)
    assert names["r"] == caught.value.position
    with pytest.raises((ZeroDivisionError, dw.IllegalMove)):
        names["r"].after(BOTS[name](names["seen"]))


@pytest.mark.slow
def test_in_a_tournament_failing_bots_forfeit_and_the_rest_go_on():
    sound = {"Ana": BOTS["guesser"], "Bo": "heaviest"}
    broken = {name: BOTS[name] for name in ("spinner", "raiser", "cheat", "quitter")}
    result = dw.tournament("draw", broken | sound, rounds=20, seed=1, seconds=2)
    assert result.rows[:2] == dw.tournament("draw", sound, rounds=20, seed=1).rows
    assert result.forfeits.keys() == broken.keys()
    assert "did not answer" in result.forfeits["spinner"].problem
    assert len(result.forfeits["spinner"].position.history) > 5
    assert "stopped Python" in repr(result)


def test_an_interrupted_run_keeps_what_was_played():
    calls = iter(range(500))

    def tiring(seen):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return seen.legal_moves()[0]

    result = dw.simulate("draw", ["random", tiring], rounds=10**9, seed=1)
    assert result.interrupted
    assert 0 < result.played < 500


def test_memory_stays_flat():
    def peak(rounds):
        tracemalloc.start()
        dw.simulate("block", ["heaviest"] * 2, rounds=rounds, seed=1, progress=False)
        return tracemalloc.get_traced_memory()[1], tracemalloc.stop()

    dw.simulate("block", ["heaviest"] * 2, rounds=3000, seed=1, progress=False)
    assert peak(3000)[0] < peak(300)[0] + 50_000


def contests(executor):
    bots = {"Ana": BOTS["guesser"], "Bo": "random", "Cy": BOTS["raiser"]}
    simulated = dw.simulate("draw", [bots["Ana"], "random"], rounds=230, seed=1, executor=executor)
    met = dw.tournament("draw", bots, matches=3, seed=1, executor=executor)
    return simulated, met, str(met.forfeits["Cy"])


def test_a_process_pool_gives_identical_results():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert contests(pool) == contests(None)


@pytest.mark.slow
def test_threads_give_identical_results():
    with ThreadPoolExecutor(2) as pool:
        assert contests(pool) == contests(None)


@pytest.mark.hosts
def test_a_dask_cluster_gives_identical_results():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        assert contests(client.get_executor()) == contests(None)


@pytest.mark.parametrize(
    ("game", "bots", "keywords", "cause"),
    [
        ("draw", "random", {"rounds": 1}, "list or a dict"),
        ("draw", ["random"] * 2, {}, "either rounds= or matches="),
        ("draw", ["random"] * 5, {"rounds": 1}, "from 2 to 4"),
        ("draw", ["random", "expret"], {"rounds": 1}, "Did you mean 'expert'"),
        ("pinochle", ["random"] * 3, {"rounds": 1}, "no winner"),
    ],
)
def test_bad_input_names_its_cause(game, bots, keywords, cause):
    with pytest.raises(dw.SetupError, match=cause):
        dw.simulate(game, bots, **keywords)


def test_a_bot_stuck_in_the_first_game_is_shown_by_the_traceback():
    def stuck(seen):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        dw.simulate("draw", [stuck, stuck], rounds=10, seed=1)
