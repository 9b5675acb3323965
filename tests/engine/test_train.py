"""Mexican Train, by its rules one at a time, and against a second and naive implementation."""

import random
from itertools import permutations

import pytest
from support.games import after, moves_of, random_match, random_positions

import domino_widgets as dw
from domino_widgets.drawing.geometry import footprint
from domino_widgets.drawing.view import view_of
from domino_widgets.gamekit import mask_of
from domino_widgets.games.train.planning import longest_train

STARTED = ["5-12", "8-12", "6-12"]


def at(*hands, trains=STARTED, boneyard="", **more):
    return dw.position("train", trains=trains, hands=list(hands), boneyard=boneyard, **more)


class Naive:
    """Lists of pairs, and everything worked out again from them and the log."""

    def __init__(self, dealt):
        self.hands = [[tuple(tile) for tile in hand] for hand in dealt.hands]
        self.boneyard = [tuple(tile) for tile in dealt.boneyard]
        self.players, self.turn, self.engine = len(self.hands), dealt.first, dealt.opener
        self.trains = {
            name: [] for name in [*map("train {}".format, range(self.players)), "mexican"]
        }
        self.markers, self.log, self.double_on = set(), [], None
        self.highest = dealt.rules.highest

    def end(self, name):
        return self.trains[name][-1][1] if self.trains[name] else self.engine

    def moves(self):
        if self.turn is None:
            return set()
        names = (
            [self.double_on] if self.double_on else [f"train {self.turn}", "mexican", *self.markers]
        )
        hand = self.hands[self.turn]
        plays = {f"{a}-{b} {name}" for a, b in hand for name in names if self.end(name) in (a, b)}
        return plays or {"draw" if self.boneyard and self.log[-1:] != ["draw"] else "pass"}

    def make(self, move):
        own, hand = f"train {self.turn}", self.hands[self.turn]
        if move == "draw":
            self.log.append("draw")
            hand.append(self.boneyard.pop(0))
            return
        if move == "pass":
            self.log.append("pass" if own in self.markers else "marked")
            self.markers.add(own)
            last = [each for each in self.log if each != "draw"][-self.players :]
            circuit = len(last) == self.players and last[0] != "tile" and set(last[1:]) == {"pass"}
            self.turn = None if circuit and not self.boneyard else (self.turn + 1) % self.players
            return
        tile, name = move.split(" ", 1)
        a, b = map(int, tile.split("-"))
        hand.remove((a, b))
        self.log.append("tile")
        self.trains[name].append((a, b) if a == self.end(name) else (b, a))
        if name == own:
            self.markers.discard(own)
        laid = [(self.engine,) * 2, *(each for train in self.trains.values() for each in train)]
        binds = a == b and sum(a in each for each in laid) <= self.highest
        self.double_on = name if binds else None
        self.turn = None if not hand else self.turn if binds else (self.turn + 1) % self.players


def test_every_move_agrees_with_a_naive_implementation():
    tables = [{"players": n} for n in range(2, 9)] + [{"highest": 9, "players": n} for n in (2, 4)]
    met = set()
    for seed in range(135):
        options, chance = tables[seed % len(tables)], random.Random(seed)
        played = dw.deal("train", seed=seed, opener=seed % 10, **options)
        naive = Naive(played)
        while not played.is_over:
            assert (played.turn, set(moves_of(played))) == (naive.turn, naive.moves())
            move = chance.choice(played.legal_moves())
            naive.make(str(move))
            played = played.after(move)
            if move.tile and move.tile.is_double:
                met.add("double" if naive.double_on else "dead double")
        assert naive.turn is None
        assert played.points == tuple(sum(map(sum, hand)) for hand in naive.hands)
        assert played.winner == next((n for n, hand in enumerate(naive.hands) if not hand), None)
        met.add("blocked" if played.is_blocked else "out")
    assert met == {"double", "dead double", "blocked", "out"}


def test_the_engine_is_set_aside_before_the_deal():
    dealt = dw.deal("train", players=4, seed=1, opener=7)
    assert set(dw.tiles(12)).difference(dealt.boneyard, *dealt.hands) == {dw.Tile(7, 7)}
    sizes = [len(dw.deal("train", players=n, seed=1).hands[0]) for n in range(2, 9)]
    assert sizes == [15, 15, 15, 12, 12, 10, 10]
    nines = dw.Match("train", players=4, highest=9, seed=1)
    assert (len(nines.round.hands[0]), len(nines.round.boneyard), len(nines.plan)) == (10, 14, 10)
    assert len(dw.deal("train", hand_size=45, seed=1).boneyard) == 0


def test_a_match_counts_down_and_the_lowest_total_wins():
    match = random_match("train", 3, seed=1)
    first = match.rounds[0].first
    assert [(each.opener, each.turn, each.first) for each in match.rounds] == [
        (12 - n, None, (first + n) % 3) for n in range(13)
    ]
    assert match.winners == (match.scores.index(min(match.scores)),)
    assert dw.Match.from_record(match.record) == match


def test_a_new_marker_gives_the_others_another_turn():
    played = at("6-7 0-1", "0-2", "0-3", markers=[0, 1])
    assert moves_of(after(played, "pass, pass, pass")) == ["6-7 train 2"]
    stuck = at("0-1", "0-2", "0-3", markers=[0, 1])
    assert not after(stuck, "pass, pass, pass, pass").is_over
    assert after(stuck, "pass, pass, pass, pass, pass").is_blocked


def test_a_drawn_double_may_be_covered_by_another_draw():
    played = after(at("0-1", "0-2", "0-3", boneyard="5-5 5-7"), "draw, 5-5")
    assert (played.turn, moves_of(played)) == (0, ["draw"])
    assert after(played, "draw, 5-7").turn == 1


@pytest.mark.parametrize(
    ("table", "move", "rule"),
    [
        ({}, "1-8 train 1", "only while it has a marker"),
        ({}, "1-8", "open to you show 5 and 12, and 1-8 matches none. You may play on another"),
        ({}, "1-8 train 0", "The open end of 5-12 shows 5, and 1-8 has no 5"),
        ({}, "3-5 train 3", "no such train. They are numbered by seat, from 0 to 2"),
        ({}, "3-5 left", "is not a move in Mexican Train"),
        ({}, "draw", "3-5 fits"),
        ({}, "0-2", "you do not hold 0-2"),
        ({"mexican": "4-12 4-4"}, "3-5 train 0", "4-4 must be covered before anything else"),
        ({"mexican": "4-12 4-4", "boneyard": "0-0"}, "pass", "must draw one tile before you pass"),
        ({"mexican": "4-12 4-5"}, "3-5", "Say which: 3-5 train 0 or 3-5 mexican"),
    ],
)
def test_a_refusal_names_its_rule(table, move, rule):
    with pytest.raises(dw.IllegalMove, match=rule):
        at("1-8 3-5", "0-2", "0-3", **table).after(move)


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"trains": ["5-12", ""]}, "one train for each of the 3 players"),
        ({"trains": 7}, "one train for each"),
        ({"trains": ["5-12 6-7", "", ""]}, "train 0: 6-7 cannot be laid"),
        ({"mexican": "13-12"}, "mexican: '13-12' is not a tile"),
        ({"mexican": "12-12"}, "only one 12-12"),
        ({"trains": ["5-12 5-5", "8-12 8-8", ""]}, "5-5 and 8-8 are both uncovered"),
        ({"markers": [3]}, "seat in markers must be a whole number from 0 to 2"),
        ({"markers": "Ana"}, "seat in markers"),
        ({"opener": 13}, "opener must be a whole number from 0 to 12"),
        ({"highest": 10}, "highest must be 9 or 12"),
        ({"highest": 9}, "not in the Mexican Train set"),
        ({"hand_size": 31}, "hand_size must be a whole number from 1 to 30"),
        ({"match_rounds": 14}, "from 1 to 13"),
    ],
)
def test_an_impossible_position_is_refused(keywords, cause):
    with pytest.raises(dw.DominoError, match=cause):
        at("0-1", "0-2", "0-3", **keywords)


def test_a_double_nine_set_is_for_four_at_most():
    with pytest.raises(dw.SetupError, match="at most 4 players"):
        dw.deal("train", players=5, highest=9)


@pytest.mark.parametrize("markers", [[], [1], [0, 2]])
def test_a_position_reads_back_from_its_record(markers):
    played = at("0-1", "0-2", "0-3", trains=["", "12-8 8-8", ""], markers=markers, turn=2)
    again = dw.Match.from_record(dw.Match(played).record).round
    seen = again.seen_by(0)
    assert (again, seen.markers, seen.waiting) == (played, tuple(markers), dw.Tile(8, 8))


def test_the_longest_train_is_the_one_that_trying_every_order_finds():
    def length(tiles, number):
        for count, tile in enumerate(tiles):
            if number not in tile:
                return count
            number = tile.other(number)
        return len(tiles)

    for seed in range(12):
        card = dw.question("train/longest-train", seed=seed)
        seen = card.position.seen_by(card.position.turn)
        orders = permutations(seen.hand, min(card.solution + 1, len(seen.hand)))
        assert max(length(order, seen.trains[seen.seat].shows) for order in orders) == card.solution


def test_a_search_that_stops_at_enough_tiles_finds_as_many_as_the_whole_one():
    chance, tiles = random.Random(1), list(dw.deal("train", seed=1).rules.tile_set)
    for size in range(4, 24):
        hand = mask_of(chance.sample(tiles, size))
        most = len(longest_train(hand, 12))
        for enough in (1, 2, size):
            assert len(longest_train(hand, 12, enough)) == min(most, enough)


def test_the_expert_keeps_its_planned_train_and_spends_the_rest():
    hand = "0-4 2-7 2-9 3-5 3-7 10-11"
    played = at(hand, 12, 12, mexican="11-12", boneyard=None, seed=1)
    assert str(dw.bot("expert", seed=1)(played.seen_by(0))) == "10-11 mexican"


def test_rows_keep_their_size_and_show_each_trains_last_tiles():
    boxes, folded = set(), 0
    for played in list(random_positions("train", 8, seed=1))[::9]:
        seen = played.seen_by(0)
        table = view_of(seen).table()
        boxes.add((table["wide"]["box"], table["narrow"]["box"]))
        for layout in (table["wide"], table["narrow"]):
            hidden = sum(int(label["text"]) for label in layout["labels"])
            assert len(layout["poses"]) + hidden == len(table["pieces"])
            assert layout.get("whole", layout)["poses"].keys() == table["pieces"].keys()
            folded += hidden
            for train, lane in zip(seen.trains, layout["lanes"], strict=True):
                assert ("marker" in lane) == train.marker
                x, y = layout["spots"][train.name]
                assert x < lane["box"][0] + lane["box"][2]
                if train.tiles:
                    pose = layout["poses"][str(train.tile)]
                    assert 0 < x - footprint(pose)[2] < 1 and pose[1] == y
                    assert train.tile[pose[2] == 0] == train.shows
    assert len(boxes) == 1 and folded
