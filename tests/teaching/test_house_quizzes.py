"""Generated questions under house rules, against answers worked out here from the tiles."""

import re

import pytest

import domino_widgets as dw
from domino_widgets.authoring.slots import position_text

OTHERS = {"block_score": "others"}
TABLES = [
    ("draw", OTHERS),
    ("draw", {"highest": 9}),
    ("draw", {"highest": 7, "hand_size": 6, "reserve": 2, "lead": "any", **OTHERS}),
    ("draw", {"highest": 8, "teams": True, **OTHERS}),
    ("block", OTHERS),
    ("block", {"highest": 9, "hand_size": 10, **OTHERS}),
    ("block", {"highest": 7, "teams": True}),
    ("fives", {"hand_size": 7}),
    ("fives", {"teams": True}),
    ("fives", {"teams": True, "hand_size": 7, "target": 100}),
]


class Table:
    """A question's position as plain numbers."""

    def __init__(self, card, game, house):
        self.card, self.game, self.house, self.played = card, game, house, card.position
        self.me, self.hands = card.viewpoint[0], card.position.hands
        self.players, self.teams = len(self.hands), house.get("teams", False)
        self.pips = [sum(tile.low + tile.high for tile in hand) for hand in self.hands]
        self.sides = [sum(self.pips[n::2]) for n in (0, 1)] if self.teams else self.pips
        top = house.get("highest", 6)
        self.set = (top + 1) * (top + 2) // 2
        usual = {2: 9, 3: 7, 4: 5} if game == "fives" else {2: 7, 3: 5, 4: 5}
        self.each = house.get("hand_size", usual[self.players])
        self.out = next((seat for seat, hand in enumerate(self.hands) if not hand), None)
        self.fits = {t for t in self.hands[self.me] if {t.low, t.high} & {*self.played.ends}}

    def name(self, seat):
        after = (seat - self.me) % self.players
        return "You" if not after else "Bot" if self.players == 2 else f"Bot {after}"

    def winning_side(self):
        if self.out is not None:
            return self.out % len(self.sides)
        least = min(self.sides)
        return self.sides.index(least) if self.sides.count(least) == 1 else None

    def score(self):
        side = self.winning_side()
        if side is None:
            return 0
        own, others = self.sides[side], sum(self.sides) - self.sides[side]
        if self.game == "fives":
            return 5 * round(others / 5)
        return others if self.teams or "block_score" in self.house else others - own

    def stated(self, pattern):
        return [
            int(number) for number in re.findall(r"\d+", re.search(pattern, self.card.prompt)[1])
        ]


def deal(table):
    if table.game == "block":
        return table.set - len(table.played.line) - len(table.hands[table.me])
    assert table.stated(r"deal from (\d+) tiles") == [table.set]
    assert f"take {table.each} each" in table.card.explanation
    return table.set - table.players * table.each - len(table.played.boneyard)


def who_leads(table):
    ranks = [max((t.low == t.high, t.low + t.high, t.high) for t in hand) for hand in table.hands]
    return table.name(ranks.index(max(ranks)))


def draw_or_pass(table):
    if table.fits:
        return str(table.played.legal_moves()[0])
    may_draw = table.game != "block" and len(table.played.boneyard) > table.house.get("reserve", 0)
    return "draw" if may_draw else "pass"


def named_move(table):
    tile, tip = re.search(r"play `(\d-\d)` against `(\d-\d)`", table.card.prompt).groups()
    played = table.played
    tips = {"left": played.line[0].tile, "right": played.line[-1].tile}
    if table.game == "fives":
        arms = {"up": played.cross.up, "down": played.cross.down}
        tips |= {end: arm[-1].tile if arm else played.cross.spinner for end, arm in arms.items()}
    moves = [m for m in played.legal_moves() if (str(m.tile), str(tips[m.end])) == (tile, tip)]
    assert len({tuple(sorted(played.after(move).ends)) for move in moves}) == 1
    return str(moves[0])


def new_end(table):
    move = named_move(table)
    return int(move[0]) + int(move[2]) - table.played.ends[move.endswith("right")]


def spinner(table):
    if table.game == "fives":
        return len(table.played.after(named_move(table)).ends)
    double = re.search(r"spinner, `(\d-\d)`", table.card.prompt)[1]
    tips = [str(laid.tile) for laid in (table.played.line[0], table.played.line[-1])]
    return "Yes" if double in tips else "No"


def best_score(table):
    counts = {str(move): table.played.after(move).count for move in table.played.legal_moves()}
    return max(counts, key=lambda move: counts[move] * (counts[move] % 5 == 0))


def block_winner(table):
    side = table.winning_side()
    return "Nobody" if side is None else f"Team {'AB'[side]}" if table.teams else table.name(side)


def match_end(table):
    (target,) = table.stated(r"match is to (\d+)")
    assert target == table.house.get("target", 250 if table.players == 2 else 200)
    listing = re.search(r"totals are: (.*)\. Who", table.card.prompt)[1]
    totals = [int(each.split()[-1]) for each in re.split(", | and ", listing)]
    assert len(totals) == len(table.sides)
    if not table.played.is_over or max(totals) < target or totals.count(max(totals)) > 1:
        return "Nobody yet"
    side = totals.index(max(totals))
    return f"Team {'AB'[side]}" if table.teams else table.name(side)


KEYS = {
    "deal": deal,
    "who-leads": who_leads,
    "which-fit": lambda table: sorted(table.fits),
    "new-end": new_end,
    "spinner": spinner,
    "draw-or-pass": draw_or_pass,
    "going-out-score": Table.score,
    "block-winner": block_winner,
    "blocked-score": Table.score,
    "match-total": lambda table: table.stated(r"round with (\d+)")[0] + table.score(),
    "count": lambda table: table.played.after(named_move(table)).count,
    "best-score": best_score,
    "round-score": Table.score,
    "next-lead": lambda table: table.name(table.winning_side() if table.out is None else table.out),
    "match-end": match_end,
}


def all_words(card):
    hints = [hint.text for hint in card.stage(()).hints]
    replies = [getattr(card, "otherwise", ""), *getattr(card, "feedback", {}).values()]
    return " ".join([card.prompt, card.explanation, *hints, *replies])


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "house"), TABLES, ids=str)
def test_every_topic_has_the_right_key_and_words(game, house):
    cards = dw.Quiz(game, count=20, seed=1, **house).questions
    left_out = {name for name in dw.topics() if name.startswith(game)} - {c.topic for c in cards}
    no_boneyard = game == "fives" and house.get("teams") and "hand_size" in house
    assert left_out == {
        f"{game}/tactic",
        *["draw/who-leads"] * ("lead" in house),
        *["fives/deal"] * bool(no_boneyard),
    }
    for card in cards:
        table, words = Table(card, game, house), all_words(card)
        assert card.check(KEYS[card.topic.partition("/")[2]](table)).correct, words
        assert "House rules:" in card.prompt
        if table.teams or "block_score" in house:
            assert not re.search("then subtract|must be subtracted|less that|subtract those", words)
        if table.teams:
            assert not re.search("The others hold .* pips|the other hands,|lightest hand", words)
        if "hand_size" in house:
            assert "but not with" not in words
        # Marking rebuilds a question from its record.
        read_back = dw.Match.from_record(position_text(card.position)).round
        assert all_words(dw.question(card.topic, position=read_back)) == words


def test_each_slip_in_a_block_with_nothing_subtracted_is_named():
    ended = dw.position("block", line="0-0", hands=["1-2", "5-5", "4-4 6-6"], **OTHERS)
    for _ in range(3):
        ended = ended.after("pass")
    card = dw.question("block/blocked-score", position=ended)
    assert card.solution == 30
    assert card.misconceptions == {
        "27": "Subtracts the winner's pips",
        "33": "Adds the winner's pips",
        "3": "Scores the winner's own hand",
        "20": "Collects from one hand only",
    }


def test_a_partners_pips_are_not_collected_in_all_fives():
    hands = ["0-1", "2-2", "6-6", "3-6"]
    ended = dw.position("fives", line="0-3", hands=hands, teams=True).after("0-1 left")
    card = dw.question("fives/round-score", position=ended)
    assert (card.solution, card.misconceptions["25"]) == (15, "Collects from a partner")
    assert "The other team holds 13 pips" in card.explanation
    assert "right team" in dw.question("fives/next-lead", position=ended).check("Bot 2").feedback


@pytest.mark.parametrize(
    ("topic", "house", "reason"),
    [
        ("fives/deal", {"teams": True, "hand_size": 7}, "needs a boneyard"),
        ("draw/who-leads", {"highest": 9, "lead": "any"}, "any tile may lead"),
        ("fives/count", {"hand_size": 1, "players": 2}, "No position for it arose"),
    ],
)
def test_a_pointless_topic_is_refused_with_the_reason(topic, house, reason):
    with pytest.raises(dw.SetupError, match=f"about {topic}.*{reason}"):
        dw.Quiz(topic, seed=1, **house)
