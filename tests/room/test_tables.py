"""Pupils playing each other."""

import json
import re
import threading

import pytest
from support.rooms import desk, play_out

import domino_widgets as dw
from domino_widgets.bots import named
from domino_widgets.registry import game_names
from domino_widgets.room.tables import Tables


def tables_of(room):
    return room._agenda.latest(Tables).tables


def seated(room):
    tables = desk(room, type="tab", tab="tables")["desk"]["tables"]["tables"]
    return [[seat["name"] for seat in table["seats"]] for table in tables]


def tiles_named(message):
    """Words and the rules card are the same for everybody, and hold examples."""
    own = {name: value for name, value in message.items() if name not in ("kit", "rules")}
    text = re.sub(r'"data:image.*?</svg>"', "", json.dumps(own, ensure_ascii=False))
    return {
        dw.Tile(each)
        for each in re.findall(r"(?<![\w.-])(?:1[0-2]|[\dS])-(?:1[0-2]|[\dS])(?![\w-])", text)
    }


def test_by_lot_everybody_is_seated_evenly_and_bots_fill_the_gaps(school):
    room = school.room()
    names = [f"Pupil {n}" for n in range(6)]
    school.join(room, *names)
    room.tables("block", players=4, teams=True, seed=1)
    first, second = seated(room)
    assert sorted(first + second) == ["Bot", "Bot", *names]
    assert first[3] == second[3] == "Bot"


def test_by_hand_and_a_latecomer(school):
    room = school.room()
    school.join(room, "Ana", "Luis")
    with pytest.raises(dw.DominoError, match="Ana has two seats"):
        room.tables("block", seats=[["Ana"], ["ana"]])
    room.tables("block", teams=True, seats=[["Ana", None, "luis"]])
    assert seated(room) == [["Ana", "Bot 1", "Luis", "Bot 2"]]
    late = school.wire(room, "Mo")
    assert late.first["kind"] == "message"
    desk(room, type="seat-waiting")
    assert seated(room) == [["Ana", "Mo", "Luis", "Bot"]]
    assert late.look()["kind"] == "board"


@pytest.mark.sweep
@pytest.mark.parametrize("game", game_names())
def test_no_connection_is_ever_sent_another_seats_tile_or_a_seed(school, game):
    room = school.room()
    wires = [school.wire(room, name) for name in ("Ana", "Luis", "Mo")]
    options = {"teams": True} if game == "block" else {"players": 3}
    room.tables(game, seed="the-seed", seats=[["Ana", "Luis", "Mo"]], hints=True, **options)
    [table], checked = tables_of(room), 0
    desk(room, type="project", table=1)
    while True:
        while any(wire.look()["screen"].get("thinking") for wire in wires):
            pass
        played = table.match.round
        if played.is_over or table.match.is_over:
            break
        # Whatever is hidden now has been hidden all along.
        for seat, sent in [*enumerate(w.received for w in wires), (None, [desk(room)])]:
            seen = played.seen_by(seat)
            others = [hand for n, hand in enumerate(played.hands) if n != seat]
            hidden = {tile for hand in (*others, played.boneyard) for tile in hand}
            hidden -= {tile for hand in seen.face_up for tile in hand}
            hidden -= {tile for event in played.history for tile in event.move.tiles}
            # A round's opener is named in advance, whoever has it.
            hidden -= set(map(dw.Tile, ["9-9", "S-S"]))
            assert not hidden & set().union(*map(tiles_named, sent))
            assert not re.search(f"the-seed|{table.match.seed}", json.dumps(sent))
            del sent[:-2]
            checked += len(hidden)
        turn = wires[played.turn]
        assert [bool(wire.shown["moves"]) for wire in wires] == [wire is turn for wire in wires]
        assert set(played.hands[played.turn]) <= tiles_named(turn.shown)
        assert "refusal" not in turn.act(type="move", move=turn.shown["moves"][0])
    assert checked > 100


def test_nobody_moves_for_another_or_takes_a_move_back(school):
    room = school.room()
    wires = [school.wire(room, name) for name in ("Ana", "Luis")]
    room.tables("block", seed=2)
    waiting, mover = sorted(wires, key=lambda wire: bool(wire.look()["moves"]))
    move, [table] = mover.shown["moves"][0], tables_of(room)
    refusals = {
        waiting.act(type=k, move=m)["refusal"] for k in ("move", "preview") for m in (move, "0-0")
    }
    assert refusals == {f"It is {mover.shown['name']}’s turn."}
    mover.act(type="move", move=move)
    for kind in ("undo", "new-game", "next-round", "level", "uncover", "hint", "review", "play-on"):
        assert all("refusal" in wire.act(type=kind) for wire in wires)
    assert len(table.match.round.history) == 1


def test_a_finished_round_has_its_review_and_each_goes_on_when_ready(school):
    room = school.room()
    ana, luis = school.join(room, "Ana", "Luis")
    room.tables("block", seed=1, seats=[["Ana", "Luis"]])
    play_out([ana, luis])
    [table] = tables_of(room)
    winner = ["Ana", "Luis"][table.match.round.winner]
    assert (room.standings[0]["name"], room.standings[0]["rounds"]) == (winner, 1)
    luis._client.act(luis._client.look(), {"type": "review"})
    ana.next_round()
    assert len(table.match.rounds) == 2
    assert "chart" in luis._client.look()["screen"]
    assert "chart" not in ana._client.look()["screen"]
    luis.next_round()
    assert len(table.match.rounds) == 2
    play_out([ana, luis])
    assert table.match.round.is_over


@pytest.mark.sweep
@pytest.mark.parametrize(
    "options", [{"hand_size": 7, "lead": "next"}, {"highest": 9, "hand_size": 10, "lead": "winner"}]
)
def test_four_pupils_play_a_partner_game(school, options):
    room, names = school.room(), ["Ana", "Luis", "Mo", "Eva"]
    pupils = school.join(room, *names)
    room.tables("block", teams=True, seed=1, seats=[names], target=300, **options)
    play_out(pupils)
    [table] = tables_of(room)
    first = table.match.round
    scores = table.match.scores
    assert scores[:2] == scores[2:] and scores[first.winner] > 0
    winners = {row["name"] for row in room.standings if row["rounds"]}
    assert winners == {*names[first.winner % 2 :: 2]}
    for me in pupils:
        me.next_round()
    leader = (first.history[0].seat + 1) % 4 if options["lead"] == "next" else first.winner
    offered = [len(me.legal_moves()) for me in pupils]
    assert offered == [options["hand_size"] * (seat == leader) for seat in range(4)]
    play_out(pupils)
    assert len(table.match.rounds) == 2 and table.match.round.is_over


def test_a_bot_plays_for_one_who_is_away_until_they_are_back(school):
    room = school.room()
    ana, luis = school.join(room, "Ana"), school.wire(room, "Luis")
    room.tables("block", seed=1)
    seats = desk(room)["desk"]["tables"]["tables"][0]["seats"]
    his = next(seat["pupil"] for seat in seats if seat["name"] == "Luis")
    desk(room, type="cover", pupil=his, on=1)
    play_out([ana])
    assert tables_of(room)[0].match.round.is_over
    assert luis.look()["kind"] == "message"
    luis.act(type="sit-down")
    assert luis.look()["kind"] == "board"
    room.remove("Luis")
    assert "Bot" in seated(room)[0]


def test_a_thinking_bot_holds_up_no_other_table(school, monkeypatch):
    thinking, may_move = threading.Event(), threading.Event()

    def slow(seen, seed):
        thinking.set()
        may_move.wait(60)
        return seen.legal_moves()[0]

    monkeypatch.setitem(named.STRATEGIES, "hard", slow)
    room = school.room()
    alone, others = school.wire(room, "Ana"), school.join(room, "Luis", "Mo")
    room.tables("draw", seed=1, seats=[["Ana"], ["Luis", "Mo"]], opponents="hard")
    while not thinking.is_set():
        if moves := alone.look()["moves"]:
            alone.act(type="move", move=moves[0])
    play_out(others)
    assert [table.match.round.is_over for table in tables_of(room)] == [False, True]
    may_move.set()
