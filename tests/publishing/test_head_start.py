"""A board's compiled first turns are what its Python would have answered."""

import base64
import json
import random
import zlib

import pytest
from support.games import GAMES, random_match
from support.suites import represented_by

import domino_widgets as dw
from domino_widgets.bots import named
from domino_widgets.controllers.portable import Hosted, describe
from domino_widgets.publish import head_start

pytestmark = pytest.mark.usefixtures("with_head_start")
BOARDS = {game: {"game": game, "seed": 2} for game in GAMES} | {
    "melds": {"game": "pinochle", "seed": "site"},
    "an expert": {"game": "block", "seed": 2, "opponents": "hard"},
    "two people": {"game": "draw", "seed": 5, "seats": ["Ana", "Luis", dw.bot("random")]},
}


def patched(value, patch):
    if isinstance(patch, list):
        return patch[0]
    if isinstance(value, list):
        items = patched(dict(zip(map(str, range(len(value))), value, strict=True)), patch)
        return [items[str(index)] for index in range(items["length"])]
    changed = {key: patched(value.get(key), each) for key, each in patch.items() if each != []}
    return {key: each for key, each in value.items() if key not in patch} | changed


class Table:
    def __init__(self, board, languages=("en",)):
        self.setup = json.loads(json.dumps(describe(board._controller)))
        self.packed = head_start.head_start(self.setup, languages)
        table = json.loads(zlib.decompress(base64.b64decode(self.packed)))
        table = patched(table, table.get("translations", {}).get(languages[-1], {}))
        self.states = table["states"]
        self.answers, self._start = table["answers"], self.setup["record"][: table["shared"]]

    def setup_at(self, number):
        state = self.states[number]
        return self.setup | {"record": self._start + state["record"], "seats": state["seats"]}

    def reply(self, answer):
        """As Python words one."""
        state = self.states[answer["to"]]
        once = {name: part for name, part in answer.items() if name != "to"}
        opening = self.states[state["reopens"]]["screen"]
        setup = self.setup_at(answer["to"])
        return {"screen": state["screen"] | once, "setup": setup, "opening": opening}

    def moves_at(self, number):
        answers = self.answers[number].items()
        return {name: each for name, each in answers if "move" in name and "notice" not in each}


def replies_to(hosted, name):
    kind, _, move = name.partition(" ")
    early = []
    last = hosted.handle(json.dumps({"type": kind, "move": move}), early.append)
    return [json.loads(reply) for reply in (*early, last)]


@pytest.mark.parametrize("case", represented_by("two people", BOARDS))
def test_python_gives_the_same_replies_from_the_start_and_from_any_handover(case):
    table, chance = Table(dw.Board(**BOARDS[case]), ("en", "es")), random.Random(1)
    assert len(table.packed) <= 100_000
    kinds = set()
    for _ in range(5):
        at, all_along = 0, Hosted(json.dumps(table.setup), "es")
        for _ in range(8):
            by_kind = {}
            for name, answer in table.answers[at].items():
                kind = "refused" if "move" in name and "notice" in answer else name.split()[0]
                by_kind.setdefault(kind, []).append(name)
            if not by_kind or "think" in by_kind:
                break
            weights = [4 if kind in ("move", "uncover") else 1 for kind in by_kind]
            kinds.add(kind := chance.choices(list(by_kind), weights)[0])
            name = chance.choice(by_kind[kind])
            handed_over = table.setup_at(at) | {"visit": table.states[at]["visit"]}
            replies = replies_to(all_along, name)
            assert replies_to(Hosted(json.dumps(handed_over), "es"), name) == replies
            answer = table.answers[at][name]
            if table.states[answer["to"]]["screen"].get("thinking"):
                assert table.reply(answer) == replies[0]
                if not (answer := table.answers[answer["to"]].get("think")):
                    break
            assert table.reply(answer) == replies[-1]
            at = answer["to"]
    assert kinds >= {"move", "refused", "undo"}


def test_a_short_round_is_there_whole():
    board = dw.Board("block", players=4, seed=2)
    table = Table(board)

    def ends_from(number):
        played = dw.Match.from_record(table.setup_at(number)["record"]).round
        answers = table.moves_at(number)
        assert {f"move {move}" for move in played.legal_moves()} <= answers.keys()
        return played.is_over or sum(map(ends_from, {each["to"] for each in answers.values()}))

    assert ends_from(0) > 3


def test_experts_search_little_and_every_first_move_is_still_shown(monkeypatch):
    board, searches = dw.Board("fives", players=4, seed=2, opponents="hard", hints=False), []
    monkeypatch.setattr(
        named, "best_move", lambda seen, _: searches.append(seen) or seen.legal_moves()[0]
    )
    table = Table(board)
    assert len(searches) <= 10
    legal = {f"move {move}" for move in board.match.round.legal_moves()}
    assert len(legal) > 1
    assert legal <= table.moves_at(0).keys()


def test_a_table_that_is_too_large_loses_its_least_likely_states(monkeypatch):
    monkeypatch.setattr(head_start, "MOST_BYTES", 8000)
    table = Table(dw.Board("draw", seed=2, hints=False))
    assert len(table.packed) <= 8000
    assert table.moves_at(0)
    assert max(each["to"] for at in table.answers for each in at.values()) < len(table.states)


def test_earlier_rounds_are_not_held_again():
    rounds = random_match("block", 2, seed=1, target=200).rounds
    match = dw.Match(rounds[0], seed=1).followed_by(rounds[1]).next_round()
    table = Table(dw.Board(match, hints=False))
    assert table.setup_at(0) == table.setup
    assert all(state["record"].startswith("\nround 3\n") for state in table.states)
