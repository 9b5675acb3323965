"""A board's save file: each start resumes its own game, and nothing played is lost."""

import json
import tempfile
from contextlib import nullcontext, suppress
from pathlib import Path
from unittest import mock

import pytest
import traitlets
from hypothesis import given, settings
from hypothesis import strategies as st
from support.faults import full_disk
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.play.origin import Origin
from domino_widgets.storage import saved_games

HANDS = ["1-5 3-5 2-2", "1-2 1-6 3-3"]
WHOLE_HANDS = ["0-0 0-1 0-2 0-3 0-4 0-5 6-6", "1-1 1-2 1-3 1-4 1-5 1-6 2-6"]
TRICK_HANDS = ["0-0 0-1", "1-1 2-2", "4-4 5-5"]


def position(**keywords):
    return dw.position("draw", **{"line": "3-4 4-5", "hands": HANDS} | keywords)


def after_drawing():
    """Its second move depends on the tile that chance put on top."""
    drawn = position(hands=["2-2 1-1", "1-6 3-3"]).after("draw")
    return drawn.after(drawn.legal_moves()[0])


# Each is called anew for each board, as when a cell is run again.
STARTS = {
    "a name": lambda: {"game": "draw"},
    "a name and a seed": lambda: {"game": "draw", "seed": 5},
    "a name and another seed": lambda: {"game": "draw", "seed": "5 seed=6"},
    "a name and hands": lambda: {"game": "draw", "hands": WHOLE_HANDS},
    "a name and other hands": lambda: {"game": "draw", "hands": WHOLE_HANDS[::-1]},
    "a seeded match": lambda: {"game": dw.Match("draw", seed=3)},
    "another seeded match": lambda: {"game": dw.Match("draw", seed=4)},
    "a seeded deal": lambda: {"game": dw.deal("draw", seed=13)},
    "another seeded deal": lambda: {"game": dw.deal("draw", seed=14)},
    "a position": lambda: {"game": position()},
    "other hands": lambda: {"game": position(hands=HANDS[::-1])},
    "another line": lambda: {"game": position(line="3-4 4-4 4-5")},
    "another turn": lambda: {"game": position(turn=1)},
    "a move later": lambda: {"game": position().after("1-5")},
    "a draw later": lambda: {"game": after_drawing()},
    "a position and a seed": lambda: {"game": position(), "seed": 1},
    "a seeded position": lambda: {"game": position(seed=3)},
    "another seeded position": lambda: {"game": position(seed=4)},
    "a written boneyard": lambda: {"game": position(boneyard="0-0 0-6")},
    "another written boneyard": lambda: {"game": position(boneyard="0-6 0-0")},
}
UNSEEDED = {
    "deal": lambda: {"game": dw.deal("draw")},
    "match": lambda: {"game": dw.Match("draw")},
    "match of a deal": lambda: {"game": dw.Match(dw.deal("fives"), seed=2)},
    "deal with a target": lambda: {"game": dw.deal("block"), "target": 30},
    "position with a target": lambda: {"game": position(), "target": 30},
    "deal of hands": lambda: {"game": dw.deal("draw", hands=WHOLE_HANDS)},
    "every tile written": lambda: {"game": "draw", "hands": HANDS, "boneyard": "0-0"},
    "deal under way": lambda: {"game": (dealt := dw.deal("draw")).after(dealt.legal_moves()[0])},
    "spinners": lambda: {"game": dw.deal("spinners", opener=5)},
    "pinochle": lambda: {"game": dw.deal("pinochle")},
    "widow": lambda: {"game": dw.position("pinochle", hands=TRICK_HANDS)},
    "trick": lambda: {
        "game": dw.position("pinochle", hands=["0-0", *TRICK_HANDS[1:]], trick="0-1")
    },
}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "games.json"


def records(file):
    return [game["record"] for game in json.loads(file.read_text(encoding="utf-8"))["games"]]


def step(board, choice=0):
    if board.match.is_over:
        board.new_game()
    elif legal := board.match.round.legal_moves():
        board.play(legal[choice % len(legal)])
    else:
        board.next_round()
    return board.record


def finish(board):
    while not board.match.is_over:
        step(board)
    return board.record


def test_each_start_on_one_file_is_shown_and_resumes_its_own_latest_game(file):
    latest = {}
    for name, start in STARTS.items():
        board = dw.Board(**start(), save=file)
        assert board.record not in latest.values(), name
        latest[name] = step(board)
    for name, start in STARTS.items():
        board = dw.Board(**start(), save=file)
        assert board.record == latest[name], name
        board.new_game()
        latest[name] = step(board)
    assert {name: dw.Board(**start(), save=file).record for name, start in STARTS.items()} == latest
    assert len(records(file)) == 2 * len(STARTS)


@pytest.mark.parametrize("name", UNSEEDED)
def test_a_start_left_to_chance_resumes(file, name):
    played = step(dw.Board(**UNSEEDED[name](), save=file))
    for _ in range(6):
        assert dw.Board(**UNSEEDED[name](), save=file).record == played


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (dw.deal("spinners", opener=5), dw.deal("spinners", opener=4)),
        (dw.deal("pinochle", first=0), dw.deal("pinochle", first=1)),
        (position(first=0), position(first=1)),
        (
            dw.position("pinochle", hands=TRICK_HANDS, widow="6-6"),
            dw.position("pinochle", hands=TRICK_HANDS, widow="3-6"),
        ),
    ],
)
def test_what_an_author_wrote_counts_even_with_no_seed(one, other):
    assert Origin(dw.Match(one)).key != Origin(dw.Match(other)).key


def test_a_start_has_the_same_key_in_every_release():
    starts = [dw.Match("draw"), dw.Match("pinochle", seed=7), dw.Match(position().after("1-5"))]
    assert [Origin(start).key for start in starts] == [
        "e3b0c44298fc1c14",
        "19e81754e5d40bd7",
        "3ea0d6f90e590e02",
    ]


def test_chance_does_not_make_a_round_unequal():
    match = dw.Match(position())
    again = dw.Match.from_record(match.record)
    assert (again, hash(again)) == (match, hash(match))


@pytest.mark.parametrize("other", [{"game": "block"}, {"target": 30}, {"players": 3}])
def test_a_file_of_another_game_or_options_is_refused(file, other):
    step(dw.Board(seed=1, save=file))
    before = file.read_bytes()
    with pytest.raises(dw.SetupError, match="another board"):
        dw.Board(**other, seed=1, save=file)
    assert file.read_bytes() == before


def test_other_people_get_a_game_of_their_own(file):
    tables = [None, ["Ana", "Luis"], ["Luis", "Ana"], ["Ana", dw.bot("easy")]]
    played = []
    for seats in tables:
        board = dw.Board(position(), seats=seats, save=file)
        assert board.match.round.history == ()
        played.append(step(board))
    assert [dw.Board(position(), seats=seats, save=file).record for seats in tables] == played
    assert dw.Board(position(), opponents="hard", save=file).record == played[0]
    assert dw.Board(position(), seats=["ana", dw.bot("hard")], save=file).record == played[3]


def test_a_game_that_names_no_people_is_not_taken_from_whoever_played_it(file):
    write_version_1(file, "draw", solo := step(dw.Board()))
    pair = step(dw.Board(seats=["Ana", "Luis"], save=file))
    assert dw.Board(save=file).record == solo != pair
    assert dw.Board(seats=["Ana", "Luis"], save=file).record == pair


@pytest.mark.parametrize("first", [0, 1])
def test_nothing_is_written_before_the_first_move(tmp_path, first):
    file = tmp_path / "work" / "b.json"
    board = dw.Board(position(turn=first), save=file)
    board.open_hands = True
    send(board, "hint")
    assert list(tmp_path.iterdir()) == []
    board = dw.Board(players=3, save=file)
    assert [step(board)] == records(file)
    board.undo()
    assert [board.record] == records(file)


def write_version_1(file, setup, *kept):
    games = [{"id": f"{number:08x}", "record": record} for number, record in enumerate(kept)]
    document = {"format": "domino-widgets progress", "version": 1, "kind": "board"}
    file.write_text(json.dumps(document | {"setup": setup, "games": games}), encoding="utf-8")


@pytest.mark.sweep
@pytest.mark.parametrize("new_games", [0, 1])
@pytest.mark.parametrize("name", STARTS)
def test_games_with_no_note_of_their_start_resume_only_where_they_fit(file, name, new_games):
    start = STARTS[name]()
    board = dw.Board(**start)
    kept = [step(board)]
    for _ in range(new_games):
        board.new_game()
        kept.append(step(board))
    write_version_1(file, f"draw seed={start['seed']}" if "seed" in start else "draw", *kept)
    other = position(hands=["5-5 0-1", "6-6 0-2"])
    assert dw.Board(other, save=file).match.round == other
    assert records(file) == kept
    board = dw.Board(**STARTS[name](), save=file)
    assert board.record == kept[-1]
    played = step(board)
    assert dw.Board(**STARTS[name](), save=file).record == played


def test_an_unnoted_game_stays_its_own_boards_when_a_looser_one_plays_it(file):
    write_version_1(file, "draw", dw.Match(position()).record)
    played = step(dw.Board("draw", save=file))
    assert dw.Board(position(), save=file).record == played


def test_an_unnoted_game_with_a_seed_is_not_an_unseeded_boards(file):
    write_version_1(file, "draw seed=7", played := step(dw.Board(seed=7)))
    assert dw.Board(save=file).record != played
    assert dw.Board(seed=7, save=file).record == played


def test_games_that_a_full_disk_missed_are_written_with_the_next_save(file):
    board = dw.Board(seed=1, save=file)
    with full_disk():
        first = step(board)
        board.new_game()
        second = step(board)
        board.new_game()
    assert board.save_error
    third = step(board)
    assert (records(file), board.save_error) == ([first, second, third], "")


def test_running_the_cell_again_saves_what_the_old_board_could_not(file):
    board = dw.Board(seed=1, save=file)
    with full_disk():
        played = step(board)
    assert dw.Board(seed=1, save=file).record == played


@pytest.mark.parametrize("name", ["record", "match"])
@pytest.mark.parametrize("play", [step, finish])
@pytest.mark.parametrize("seed", [1, 2])
def test_loading_keeps_the_former_game_even_an_earlier_point_of_it(file, name, play, seed):
    board = dw.Board(seed=1, target=30, save=file)
    former = play(board)
    setattr(board, name, getattr(dw.Board(seed=seed, target=30), name))
    latest = step(board, choice=1)
    assert records(file) == [former, latest]
    assert dw.Board(seed=1, target=30, save=file).record == latest


def test_playing_on_from_a_review_keeps_the_former_game(file):
    board = dw.Board(position(boneyard=""), target=1, save=file)
    former = finish(board)
    send(board, "review")
    send(board, "play-on")
    assert records(file) == [former, board.record] != [former, former]


def test_undo_and_a_linked_board_add_no_games(file):
    leader, follower = dw.Board(seed=1), dw.Board(seed=1, save=file)
    traitlets.dlink((leader, "record"), (follower, "record"))
    for _ in range(3):
        step(leader)
    follower.undo()
    assert records(file) == [follower.record] != [leader.record]


def test_two_boards_that_made_the_same_move_each_keep_it(file):
    one, other = dw.Board(seed=1, save=file), dw.Board(seed=1, save=file)
    assert step(one) == step(other)
    other.undo()
    assert records(file) == [one.record, other.record]


def test_the_level_that_a_player_chose_lasts_until_the_author_gives_another(file):
    def level(**keywords):
        return dw.Board(seed=1, save=file, **keywords).opponents[0].name

    board = dw.Board(seed=1, save=file)
    send(board, "level")
    assert level() == "hard"
    board.new_game()
    assert [level(), level(), level(opponents="easy")] == ["hard", "hard", "easy"]
    assert level(opponents="heaviest") == "heaviest"


@pytest.mark.parametrize("junk", [None, 3, [], {"given": "medium", "chosen": "nobody"}])
def test_an_edited_note_does_no_harm(file, junk):
    played = step(dw.Board(seed=1, save=file))
    document = json.loads(file.read_text(encoding="utf-8"))
    (game,) = document["games"]
    document["games"] = [game | {"level": junk}, game | {"start": junk}]
    file.write_text(json.dumps(document), encoding="utf-8")
    board = dw.Board(seed=1, save=file)
    assert (board.record, board.opponents[0].name) == (played, "medium")


@pytest.mark.slow
def test_a_match_to_the_largest_target_saves_and_resumes(file):
    match = dw.Match("draw", seed=1, target=10_000)
    while not match.is_over:
        legal = match.round.legal_moves()
        match = match.after(legal[0]) if legal else match.next_round()
    board = dw.Board(seed=1, target=10_000, save=file)
    board.match = match
    assert dw.Board(seed=1, target=10_000, save=file).match == match


def test_a_match_too_long_to_read_back_says_so_and_leaves_a_file_that_opens(file, monkeypatch):
    board = dw.Board(seed=1, save=file)
    monkeypatch.setattr(saved_games, "MAX_FILE_BYTES", len(fitted := step(board)))
    step(board)
    assert "too long to save" in board.save_error == screen(board)["warning"]
    board.new_game()
    assert (records(file), board.save_error) == ([fitted, board.record], "")


def goes_on_from(record, earlier):
    return record.startswith(earlier.rstrip("\n"))


ACTIONS = ["move"] * 4 + ["undo", "new game", "load", "load earlier", "play on", "restart"]
RUNS = st.lists(
    st.tuples(
        st.integers(0, 1),
        st.sampled_from(ACTIONS),
        st.integers(0, 20),
        st.sampled_from([nullcontext, nullcontext, full_disk]),
    ),
    min_size=8,
    max_size=30,
)


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(st.sampled_from(["0-0 0-6", "0-6 0-0"]), min_size=2, max_size=2), RUNS)
def test_only_undo_ever_takes_a_move_out_of_the_file(boneyards, run):
    def opened(writer):
        start = position(boneyard=boneyards[writer], target=12)
        return dw.Board(start, save=file, opponents="heaviest")

    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "games.json"
        boards = [opened(0), opened(1)]
        owed = set()
        seen = sorted({board.record for board in boards})
        for writer, action, choice, disk in run:
            board = boards[writer]
            before = board.record
            with disk():
                match action:
                    case "move":
                        step(board, choice)
                    case "undo":
                        with suppress(dw.IllegalMove):
                            board.undo()
                            owed -= {
                                each
                                for each in owed
                                if goes_on_from(before, each) and goes_on_from(each, board.record)
                            }
                    case "new game":
                        board.new_game()
                    case "load":
                        board.match = dw.Match("draw", seed=choice, target=12)
                    case "load earlier":
                        board.record = seen[choice % len(seen)]
                    case "play on":
                        # The coach's search would be most of this test's time.
                        quick = {
                            "moments_in": lambda *_: {},
                            "expected_leads": lambda *_: {0: 0, 999: 0},
                        }
                        with mock.patch.multiple("domino_widgets.controllers.review", **quick):
                            send(board, "review")
                        send(board, "play-on")
                    case "restart":
                        board = boards[writer] = opened(writer)
            if board.record != before and action != "restart":
                owed.add(board.record)
                seen.append(board.record)
                if disk is nullcontext:
                    assert board.record in records(file)
        for writer in (0, 1):
            opened(writer)
        kept = records(file)
        assert [each for each in owed if not any(goes_on_from(r, each) for r in kept)] == []
        for writer, board in enumerate(boards):
            board.new_game()
            assert opened(writer).record == board.record
