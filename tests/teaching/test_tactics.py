"""Tactics are proved, truthfully named, played out, and have all that other topics have."""

import json
import re
from functools import cache
from itertools import takewhile

import pytest
from support.games import GAMES
from support.games_page import games_forgotten_after
from support.naive_search import best_moves, most_chips, reshuffled
from support.screens import screen, send, tiles_named
from support.suites import represented_by
from support.wording import sayings, word_count

import domino_widgets as dw
from domino_widgets.cards.card import learner_scene
from domino_widgets.drawing.view import default_names
from domino_widgets.gamekit.line import LineGame, LineRound, LineRules
from domino_widgets.gamekit.line.topics import topics_for

PINNED = [
    (6, "0-2 left", "medium"),
    (31, "1-2 right", "medium"),
    (17, "0-6 right", "easy"),
    (25, "0-3", "easy"),
    (16, "3-3 on 2-3", "easy"),
    (165, "9-9 mexican", "medium"),
]
HOUSES = [
    ("draw", {"teams": True}),
    ("draw", {"players": 2, "reserve": 2, "lead": "any"}),
    ("block", {"highest": 9, "block_score": "others"}),
    ("block", {"teams": True, "hand_size": 7}),
    ("fives", {"teams": True}),
    ("spinners", {"players": 5, "opener_plays": 2}),
    ("pinochle", {"follow": "either"}),
]


@cache
def tactics(game):
    return dw.Quiz(f"{game}/tactic", count=6, seed=1).questions


def confirm(card, shuffles):
    played = card.position
    accepted = {move for move in played.legal_moves() if card.check(move).correct}
    assert set() < accepted < set(played.legal_moves())
    assert best_moves(played) == accepted
    for seed in range(shuffles if played.boneyard else 0):
        assert best_moves(reshuffled(played, seed)) == accepted


def fools_the_bot(card):
    played = card.position
    return not card.check(dw.bot(played.rules.default_bot)(played.seen_by(played.turn))).correct


def line_of(card, move):
    """The positions that the table shows, found again by trying every move."""
    scenes = card.refutation(str(move))[:-1] or card.stage((str(move),)).scenes
    line = [card.position.after(move)]
    for scene in scenes[1:]:
        tries = map(line[-1].after, line[-1].legal_moves())
        line.append(next(each for each in tries if is_shown(each, card, scene)))
    assert line[-1].is_over
    return line


def is_shown(played, card, scene):
    def laid(table):
        layout = table.get("wide", {})
        return layout.get("whole", layout), table["pieces"], table["targets"], table.get("groups")

    own = learner_scene(played, card.position.turn, open_hands=True)
    return laid(own["table"]) == laid(scene["table"])


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_a_naive_search_agrees_however_the_boneyard_lies(game):
    for card in tactics(game):
        confirm(card, shuffles=2)
    assert sum(map(fools_the_bot, tactics(game))) >= 3


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_naive_search_agrees_on_many_more(game):
    cards = [dw.question(f"{game}/tactic", seed=seed) for seed in range(20)]
    for card in cards:
        confirm(card, shuffles=4)
        check_words(card)
    assert 10 <= sum(map(fools_the_bot, cards)) < 20
    assert len({card.position for card in cards}) == 20
    assert len({card.idea for card in cards}) >= 3
    assert len({card.difficulty for card in cards}) == 3 or game == "spinners"


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "house"), HOUSES, ids=str)
def test_house_rules_hold(game, house):
    for card in dw.Quiz(f"{game}/tactic", count=2, seed=2, **house).questions:
        assert house.items() <= card.position.rules.options.items()
        confirm(card, shuffles=2)
        check_words(card)


def check_words(card):
    """Every line ends as its words say, and the idea that is named is in it."""
    played, seat = card.position, card.position.turn
    lines = {move: line_of(card, move) for move in played.legal_moves()}
    wrong = {move: line for move, line in lines.items() if not card.check(move).correct}
    for move, line in lines.items():
        said, end = card.check(move).feedback, line[-1]
        if played.rules.name == "pinochle":
            assert end.points[seat] == most_chips(line[0], seat)
            assert f"You end the round with {end.points[seat]} chip" in said
        else:
            assert (end.winner in played.rules.side(seat)) == (move not in wrong)
            assert ("blocked" in said) == end.is_blocked
        check_story(played, line, said)
        assert ("Here is how that can go wrong." in said) == (move in wrong)
        assert said.count("`") <= 8, said
        if move not in wrong:
            idea = re.match(r"\*\*Right\.\*\* \*\*(.*?)\.", said)[1]
            assert IDEAS[idea](played, line, wrong, said), said
    assert card.idea in card.explanation
    assert card.idea not in card.title + card.prompt
    assert not tiles_named([card.title, card.prompt, card.stage(()).hints[0]])


def check_story(played, line, said):
    """Whoever is said to play, draw, take or keep something does so in the line."""
    end, names = line[-1], default_names(played.rules.players, played.turn)
    seat_of = {name.lower(): seat for seat, name in enumerate(names)}
    seat_of["your partner"] = (played.turn + 2) % 4
    events = end.history[len(played.history) :]
    moves = [(seat, str(move.tile or move)) for seat, move in events]

    def claims(pattern):
        found = re.findall(rf"(your partner|you|bot(?: \d)?) {pattern}", said.lower())
        return [(seat_of[who], *map(str.upper, rest)) for who, *rest in found]

    assert set(claims("(?:plays?|answers with) `(...)`")) <= set(moves), said
    assert claims("go(?:es)? out first, with `(...)`") in ([], moves[-1:]), said
    for seat, tile, forced in claims(r"plays? `(...)`, you have to (\w+)"):
        later = moves[moves.index((seat, tile)) + 1 :]
        assert (played.turn, forced.lower()) in takewhile(lambda each: "-" not in each[1], later)
    for seat, count in claims(r"has to draw, and takes (\d+)"):
        assert moves.count((seat, "draw")) == int(count)
    for seat, pips in claims(r"(?:finish )?with (\d+)"):
        assert end.hands[seat].pips == int(pips)
    for seat, tile in claims("takes `(...)`"):
        assert any(dw.Tile.parse(tile) in each.tiles for each in end.tricks if each.taker == seat)
    for seat, tile in claims("takes the widow, `(...)`"):
        assert (end.tricks[-1].taker, str(end.widow)) == (seat, tile)
    for count in re.findall(r"The bots take (\d+)", said):
        later = end.tricks[len(played.tricks) :]
        assert sum(each.taker != played.turn for each in later) == int(count)


def chips_taken(played, end):
    tricks = [each for each in end.tricks[len(played.tricks) :] if each.taker == played.turn]
    tiles = [tile for trick in tricks for tile in trick.tiles]
    tiles += [end.widow] * (end.tricks[-1].taker == played.turn)
    return len(tricks) + sum(tile.pips for tile in tiles if tile.pips in (5, 10))


def stuck(played, line):
    return {each.seat for each in line[-1].history[len(played.history) :] if not each.move.tile}


def named(said):
    return dw.Tile.parse(re.search(r"You play .*?\. .*?`(.*?)`", said)[1])


def takes(played, line, tile):
    return any(tile in each.tiles and each.taker == played.turn for each in line[-1].tricks)


def gains(played, line, wrong, tile):
    return takes(played, line, tile) and not all(takes(played, w, tile) for w in wrong.values())


IDEAS = {
    "Block to win": lambda r, line, wrong, said: line[-1].is_blocked,
    "Help your partner": lambda r, line, wrong, said: not line[-1].hands[(r.turn + 2) % 4],
    "Shut them out": lambda r, line, wrong, said: not line[0].legal_moves()[0].tile,
    "Play it while you can": lambda r, line, wrong, said: all(
        named(said) in (move.tile, *each[-1].hands[r.turn]) for move, each in wrong.items()
    ),
    "Keep your exit": lambda r, line, wrong, said: (
        line[-2].hands[r.turn] == (named(said),) and {move.tile for move in wrong} == {named(said)}
    ),
    "Leave yourself an end": lambda r, line, wrong, said: r.turn not in stuck(r, line),
    "Run them dry": lambda r, line, wrong, said: stuck(r, line) - set(r.rules.side(r.turn)),
    "Win the race": lambda r, line, wrong, said: not line[-1].hands[r.turn],
    "Lose a trick to gain": lambda r, line, wrong, said: (
        line[-1].tricks[len(r.tricks)].taker != r.turn
    ),
    "Take the last trick": lambda r, line, wrong, said: (
        line[-1].tricks[-1].taker == r.turn and r.widow.pips in (5, 10)
    ),
    "Bring it home": lambda r, line, wrong, said: (
        named(said) in r.hands[r.turn] and gains(r, line, wrong, named(said))
    ),
    "Catch a scoring tile": lambda r, line, wrong, said: (
        named(said) not in r.hands[r.turn] and gains(r, line, wrong, named(said))
    ),
    "Count your tricks": lambda r, line, wrong, said: chips_taken(r, line[-1]) > 0,
}


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_the_words_are_true_and_short(game):
    most = {"title": 7, "prompt": 44, "task": 15, "hint": 19, "reply": 40}
    for card in tactics(game):
        check_words(card)
        assert [text for kind, text in sayings(card) if word_count(text) > most[kind]] == []


@pytest.mark.slow
def test_a_seed_always_gives_the_same_tactic():
    cards = [tactics(game)[0] for game in sorted(GAMES)]
    assert [(len(c.position.history), *c.solution, c.difficulty) for c in cards] == PINNED


def test_a_block_that_needs_the_boneyard_says_so_and_is_not_easy():
    card = tactics("draw")[0]
    assert "Make Bot draw from the boneyard" in card.stage(()).hints[0].text
    assert "takes 4 tiles" in card.explanation
    assert card.difficulty == "medium"


def test_pinochle_says_what_scores_before_the_move():
    prompt = tactics("pinochle")[0].prompt
    assert all(words in prompt for words in ("1 chip", "5 or 10 pips", "widow"))


@pytest.mark.parametrize("game", represented_by("draw", GAMES))
def test_every_pupil_gets_tactics_of_the_same_difficulty(game):
    settings = {"count": 3, "seed": 1, "mode": "test", "hand_in": True}
    papers = [dw.Quiz(f"{game}/tactic", name=n, **settings).questions for n in ("Zoe", "Bo", "Ana")]
    assert len({tuple(card.difficulty for card in paper) for paper in papers}) == 1
    assert len({card.position for paper in papers for card in paper}) > 3


def a_wrong_move(card):
    return next(str(m) for m in card.position.legal_moves() if not card.check(m).correct)


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_try_is_played_out_and_then_the_table_is_set_again(game):
    card = tactics(game)[0]
    quiz = dw.Quiz([card])
    before = screen(quiz)
    assert [seat["hidden"] for seat in before["scene"]["others"]].count(0) > 0
    assert not tiles_named(before) & set(map(str, card.position.boneyard))
    tried = send(quiz, "move", move=a_wrong_move(card))
    assert tried["scene"] == before["scene"]
    assert len(tried["rewind"]) == len(line_of(card, dw.Move.parse(a_wrong_move(card)))) + 1
    assert not send(quiz, "hint")["rewind"]
    solved = send(quiz, "move", move=card.solution[0])
    assert solved["scene"]["outcome"]
    assert len(solved["rewind"]) == len(line_of(card, dw.Move.parse(card.solution[0]))) - 1
    assert (quiz.score, quiz.solved) == (0, (1,))


def test_a_test_plays_nothing_out_until_it_is_closed():
    card = tactics("block")[0]
    quiz = dw.Quiz([card], mode="test")
    before = screen(quiz)
    for move in (card.solution[0], a_wrong_move(card)):
        shown = send(quiz, "move", move=move)
        assert (shown["scene"], shown["rewind"]) == (before["scene"], [])
        assert card.idea not in json.dumps(shown)
    assert "refutations" not in json.dumps(quiz._page().data["slots"])
    send(quiz, "hand-in")
    assert send(quiz, "go", to=1)["rewind"]


@pytest.mark.parametrize("game", represented_by("draw", GAMES))
def test_tactics_are_saved_handed_in_and_marked(game, tmp_path):
    def sit():
        settings = {"mode": "test", "hand_in": True, "variants": 1, "name": "Ana"}
        return dw.Quiz(f"{game}/tactic", count=2, seed=1, save=tmp_path / "save.json", **settings)

    first = sit()
    first.submit(first.questions[0].solution, 1)
    first.submit(a_wrong_move(first.questions[1]), 2)
    resumed = sit()
    resumed.hand_in(tmp_path / "in" / "ana.json")
    for quiz in (None, resumed):
        (row,) = dw.gradebook(tmp_path / "in", quiz).rows
        assert (row["score"], row["out of"], row["flags"]) == (1, 2, "")


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_a_page_is_small_and_a_picture_shows_every_hand(game, tmp_path):
    quiz = dw.Quiz(tactics(game))
    assert quiz.save_html(tmp_path / "a.html").stat().st_size < 600_000
    card = tactics(game)[0]
    held = {str(tile) for hand in card.position.hands for tile in hand}
    scene = card.stage(()).scenes[-1]
    assert held == {p["id"] for seat in (scene["home"], *scene["others"]) for p in seat["shown"]}
    assert "face down" not in quiz.export(tmp_path / "a.xml").read_text(encoding="utf-8")


def test_a_teachers_position_becomes_a_tactic():
    played = dw.position("block", line="1-2", hands=["1-3 2-4", "0-4"])
    card = dw.question("block/tactic", position=played)
    assert (card.solution, card.idea, card.difficulty) == (("1-3 left",), "Shut them out", "easy")
    confirm(card, shuffles=1)


@pytest.mark.parametrize(
    ("played", "reason"),
    [
        (dw.position("block", line="1-2", hands=["1-3 4-4", "3-3"]), "a choice of tiles"),
        (dw.position("block", line="1-2", hands=["1-3 2-3", "6-6"]), "decides the result"),
        (dw.position("block", line="1-2", hands=["1-3", "6-6"]).after("1-3"), "a choice of tiles"),
        (dw.deal("pinochle", seed=1), "a choice of tiles"),
        (dw.deal("fives", seed=1), "nearer the end"),
        (
            dw.position("draw", line="1-2", hands=["1-3 2-4", "0-4"], boneyard="3-5 2-3"),
            "order does not matter",
        ),
    ],
)
def test_a_position_that_is_no_tactic_is_refused_with_the_reason(played, reason):
    with pytest.raises(dw.SetupError, match=reason):
        dw.question(f"{played.rules.name}/tactic", position=played)


@pytest.mark.parametrize(
    ("game", "house", "reason"),
    [("spinners", {"players": 6}, "at most 5 players"), ("block", {"hand_size": 1}, "No position")],
)
def test_rules_that_give_no_tactic_are_refused(game, house, reason):
    with pytest.raises(dw.SetupError, match=reason):
        dw.question(f"{game}/tactic", seed=1, **house)


@games_forgotten_after()
def test_a_variant_gets_tactics_under_its_own_rules_but_not_in_its_mix():
    class Heaviest(LineRules):
        name, title, draw_limit = "heaviest-wins", "Heaviest Wins", 0

        def block_winner(self, hands):
            return max(range(len(hands)), key=lambda seat: hands[seat].pips)

    class Backwards(LineRules):
        name, title = "backwards", "Backwards"

    class OwnRound(LineRound):
        def find_moves(self):
            return super().find_moves()[::-1]

    dw.register(LineGame(Heaviest))
    dw.register(LineGame(Backwards, OwnRound, topics=topics_for(Backwards())))
    for card in dw.Quiz("heaviest-wins/tactic", count=4, seed=1).questions:
        confirm(card, shuffles=0)
        assert "fewest" not in card.prompt
    mixed = dw.Quiz("heaviest-wins", count=12, seed=1).questions
    assert "heaviest-wins/tactic" not in {card.topic for card in mixed}
    with pytest.raises(dw.SetupError, match="played as Draw's is"):
        dw.question("backwards/tactic", seed=1)
