"""Nobody gets in where they do not belong."""

import gzip
import json
import sys
import urllib.request
from urllib.parse import urlsplit

import psutil
import pytest
import websocket
from support.rooms import Wire, desk

import domino_widgets as dw
from domino_widgets.room import limits, pupils, server

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def listening_on(room):
    port, ours = urlsplit(room.address).port, psutil.Process().net_connections()
    return [each.laddr.ip for each in ours if each.status == "LISTEN" and each.laddr.port == port]


def test_it_listens_on_this_computer_until_it_is_opened(school):
    room = school.room()
    assert listening_on(room) == ["127.0.0.1"]
    desk(room, type="network", on=1)
    assert listening_on(room) == ["0.0.0.0"]
    assert listening_on(school.room()) == ["0.0.0.0"]
    assert listening_on(school.room(network=False)) == ["127.0.0.1"]
    assert listening_on(school.room(save="7c", network=True)) == ["0.0.0.0"]
    assert listening_on(school.room(save="7c")) == ["127.0.0.1"]


def test_a_port_that_was_asked_for_and_is_taken(school):
    port = urlsplit(school.room().address).port
    with pytest.raises(dw.DominoError, match=f"port {port}"):
        school.room(save="7c", port=port)
    assert school.room(save="7c").pupils == []


def test_the_page_is_small_and_holds_nothing_of_the_room(school):
    room = school.room(dw.Quiz([dw.Question("A secret question?", 4)]))
    request = urllib.request.Request(room.address, headers={"Accept-Encoding": "gzip"})
    with _direct.open(request) as response:
        packed = response.read()
    assert len(packed) < 100_000
    page = gzip.decompress(packed).decode()
    assert "Join the room" in page
    assert room.code not in page
    assert "secret question" not in page


def test_a_name_does_not_open_anothers_work_unless_the_teacher_allows_it(school):
    room = school.room(dw.Quiz([dw.Question("2 + 2?", 4)], mode="test"))
    ana = school.join(room, "Ana")
    ana.submit(4)
    assert school.join(room, "Ana").name == "Ana"
    with pytest.raises(dw.DominoError, match="No device is asking"):
        room.allow("Ana")
    with pytest.raises(dw.DominoError, match="is taken") as refusal:
        school.join(room, " ANA ", device="phone")
    [knock] = desk(room)["desk"]["knocks"].values()
    assert knock.split()[1] in str(refusal.value)
    room.allow("Ana")
    phone = school.join(room, "Ana", device="phone")
    assert phone._client.look()["screen"]["deck"]["card"]["given"] == "4"
    with pytest.raises(dw.DominoError, match="another device"):
        ana.submit(5)
    assert room.pupils == ["Ana"]


def test_rename_remove_and_lock(school):
    room = school.room(dw.Quiz([dw.Question("2 + 2?", 4)]))
    ana, rude = school.join(room, "Anna", "Rude Name")
    ana.submit(4)
    rude.submit(4)
    with pytest.raises(dw.DominoError, match="Another pupil"):
        room.rename("Anna", "rude name")
    room.rename("Anna", "Ana")
    room.remove("Rude Name")
    room.lock()
    assert (ana.name, room.pupils) == ("Ana", ["Ana"])
    assert [(row["name"], row["score"]) for row in room.gradebook().rows] == [("Ana", 1)]
    with pytest.raises(dw.DominoError, match="taken you out"):
        rude.legal_moves()
    with pytest.raises(dw.DominoError, match="locked"):
        school.join(room, "Mo")
    assert school.join(room, "Anna").name == "Ana"
    # One who was removed by mistake asks again, and gets their work back.
    with pytest.raises(dw.DominoError, match="is taken"):
        school.join(room, "Rude Name")
    room.allow("Rude Name")
    assert [row["score"] for row in room.gradebook().rows] == [1, 1]


def test_no_action_of_the_teachers_works_from_a_pupils_connection(school):
    room = school.room(dw.Quiz([dw.Question("2 + 2?", 4)], mode="test"))
    wire, _ = school.wire(room, "Ana"), school.join(room, "Luis")
    before = desk(room)["desk"]
    others = {
        "pupil": before["pupils"][1]["id"],
        "name": "X",
        "on": 1,
        "game": "draw",
        "players": 2,
    }
    kinds = "lock network remove rename allow collect reveal pause tables poll marks cover tab"
    for kind in [*kinds.split(), "name", "sign-out", "clear", "edit-name", "play-game"]:
        assert "refusal" in wire.act(type=kind, **others)
    assert desk(room)["desk"] == before
    page = room.teachers_page()
    intruder = Wire(page.partition("#")[0], "Ana", secret=wire.secret)
    assert (intruder.first["refused"], intruder.read()) == ("out", None)
    teacher = Wire(page.partition("#")[0], "", secret=page.partition("#")[2])
    assert teacher.first["desk"]["code"] == room.code
    assert school.wire(room, "Mo", secret=page.partition("#")[2]).first["kind"] == "deck"


def test_no_key_or_seed_is_sent_during_a_test(school):
    cards = [dw.Question("How many?", 98765, explanation="Because.", hints=["A hint."]), "draw"]
    room = school.room(dw.Quiz(cards, mode="test", seed="the-seed"))
    wire = school.wire(room, "Ana")
    for kind in ("hint", "solution", "reveal", "practise-missed"):
        assert "refusal" in wire.act(type=kind)
    wire.act(type="answer", answer="1")
    for number in (2, 3, 1):
        wire.act(type="go", to=number)
    wire.act(type="hand-in")
    assert "refusal" in wire.act(type="go", to=1)
    assert not any(word in json.dumps(wire.received) for word in ("98765", "Because.", "A hint."))
    room.collect()
    assert "refusal" in wire.act(type="start-again")
    wire.act(type="go", to=1)
    assert "Because." in json.dumps(wire.shown)
    assert "the-seed" not in json.dumps(wire.received)


def test_a_foreign_origin_is_refused_and_a_proxys_is_not(school):
    room = school.room(public_url="https://school.example/dominoes")
    assert room.address == f"https://school.example/dominoes/?code={room.code}"
    local = f"http://127.0.0.1:{room._host.port}/dominoes/?code={room.code}"
    for origin in ("https://other.example", "http://school.example", "null"):
        with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
            Wire(local, "Ana", origin=origin)
    assert Wire(local, "Ana", origin="https://school.example").first["name"] == "Ana"


@pytest.mark.parametrize(
    "text", ["", "[1]", "{", "[" * 4000, "{}", '{"id": 1}', '{"id": "a", "action": 1}', "x" * 5000]
)
@pytest.mark.parametrize("name", [None, "Ana"])
def test_a_malformed_or_oversized_message_ends_only_its_connection(school, caplog, text, name):
    room = school.room()
    other, wire = school.wire(room, "Luis"), school.wire(room, name)
    wire.socket.send(text)
    while message := wire.read():
        assert message["refused"] == "bad"
    assert other.look()["name"] == "Luis"
    assert not caplog.records


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 61, 5, ["Ana"]])
def test_a_name_that_is_none(school, name):
    room = school.room()
    assert school.wire(room, name).first["refused"] == "name"
    assert room.pupils == []


def test_guessing_codes_is_limited_and_those_inside_are_not_slowed(school, monkeypatch):
    monkeypatch.setattr(server, "WRONG_CODES", (3, 1e-6))
    room = school.room()
    ana = school.wire(room, "Ana", code=f" {room.code[:3]}-{room.code[3:]}".lower())
    refusals = [school.wire(room, "Mo", code="ñ").first["refused"] for _ in range(4)]
    assert refusals == ["code", "code", "code", "busy"]
    assert school.wire(room, "Ana", secret=ana.secret).first["name"] == "Ana"


def test_a_flood_is_cut_off_and_reconnecting_does_not_renew_it(school, monkeypatch):
    monkeypatch.setattr(pupils, "ACTIONS", (5, 1e-6))
    room = school.room()
    ana, luis = school.wire(room, "Ana"), school.wire(room, "Luis")
    for _ in range(6):
        ana.send({"ping": "?"})
    assert [ana.read().get("refused") for _ in range(6)] == [None] * 5 + ["busy"]
    assert school.wire(room, "Ana", secret=ana.secret).first["refused"] == "busy"
    assert luis.look()["name"] == "Luis"


@pytest.mark.sweep
def test_a_loop_that_keeps_the_pace_is_not_taken_for_a_flood(school):
    room = school.room()
    ana, luis = school.join(room, "Ana"), school.wire(room, "Luis")
    connection = ana._client._socket
    for _ in range(limits.ACTIONS[0] * 3 // 2):
        ana._client.look()
    assert ana._client._socket is connection
    assert {luis.look()["name"] for _ in range(limits.ACTIONS[0] * 3 // 2)} == {"Luis"}


def test_idle_connections_give_way_and_the_limits_on_pupils_and_tabs_hold(school, monkeypatch):
    monkeypatch.setattr(server, "MAX_CONNECTIONS", limits.MAX_PAGES_EACH + 2)
    monkeypatch.setattr(pupils, "MAX_PUPILS", 1)
    room = school.room()
    idle = [school.wire(room) for _ in range(8)]
    tabs = [school.wire(room, "Ana", secret="s" * 32) for _ in range(limits.MAX_PAGES_EACH + 1)]
    assert idle[0].read()["refused"] == "busy"
    while "refused" not in tabs[0].read():
        pass
    assert tabs[0].received[-1]["refused"] == "tabs"
    assert "full" in school.wire(room, "Luis").first["text"]


def test_hosts_that_cannot_hold_a_room_say_so(school, monkeypatch):
    monkeypatch.setitem(sys.modules, "google.colab", object())
    with pytest.raises(dw.DominoError, match="Colab cannot hold a room"):
        school.room()
