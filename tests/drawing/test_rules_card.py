"""The rules card: it follows every option, and what it says is what the engine does."""

import json
import re
import sys

import pytest
from support.games import GAMES, random_match, random_positions
from support.games_page import block, games_forgotten_after
from support.outside import REGISTER, SIPS, run_cell
from support.screens import send

import domino_widgets as dw
from domino_widgets import gamekit
from domino_widgets.frontend.assets import built
from domino_widgets.gamekit.line import LineGame, LineRound, LineRules
from domino_widgets.registry import game_named

OTHER_VALUES = {
    "players": 3,
    "target": 73,
    "hand_size": 4,
    "reserve": 2,
    "lead": "any",
    "teams": True,
    "highest": 9,
    "block_score": "others",
    "match_rounds": 4,
    "opener_plays": 2,
    "follow": "either",
}
OPTIONS = [(game, name) for game in GAMES for name in game_named(game).rules.option_names()]
WITHOUT_EFFECT = [("block", "reserve"), ("pinochle", "players")]
DOUBT = "any rule below may be different"


class Odd(LineRules):
    name = "odd"
    title = "<Odd & Co>"


def text_of(*arguments, **options):
    return str(dw.rules_card(*arguments, **options))


def marked(text):
    return re.findall("^◆ (.*)", text, re.MULTILINE)


def number(pattern, text):
    return int(re.search(pattern, text)[1])


@pytest.mark.parametrize(("game", "option"), OPTIONS)
def test_each_option_changes_the_sentences_and_what_differs_is_marked(game, option):
    players = {"players": 4} if option == "teams" else {}
    standard = text_of(game, **players)
    changed = text_of(game, **players, **{option: OTHER_VALUES[option]})
    assert "◆" not in standard
    assert DOUBT not in standard
    new = [each for each in re.findall("^[-◆] (.*)", changed, re.MULTILINE) if each not in standard]
    assert bool(new) == ((game, option) not in WITHOUT_EFFECT)
    assert marked(changed) == ([] if option == "players" else new)


LINE_TABLES = [
    ("draw", 2, {}),
    ("draw", 3, {"block_score": "others", "reserve": 5}),
    ("draw", 4, {"teams": True, "lead": "any"}),
    ("draw", 4, {"hand_size": 7}),
    ("block", 3, {"highest": 8}),
    ("block", 2, {"block_score": "others"}),
    ("fives", 3, {"hand_size": 3}),
    ("fives", 4, {"teams": True}),
]


@pytest.mark.parametrize(
    ("game", "players", "options"), [*LINE_TABLES, ("spinners", 2, {}), ("spinners", 8, {})]
)
def test_the_deal_is_as_the_card_says(game, players, options):
    text, dealt = text_of(game, players, **options), dw.deal(game, players, seed=1, **options)
    assert {len(hand) for hand in dealt.hands} == {number(r"players takes (\d+)", text)}
    left = 0 if "No tiles are left over" in text else number(r"That leaves (\d+)", text)
    assert len(dealt.boneyard) == left
    assert number(r"(?:has|:) (\d+) tiles", text) == left + sum(map(len, dealt.hands))


@pytest.mark.parametrize(("game", "players", "options"), LINE_TABLES)
def test_leading_drawing_and_scoring_are_as_the_card_says(game, players, options):
    text, drew, blocks = text_of(game, players, **options), False, 0
    for seed in range(60):
        first, *_, last = positions = list(random_positions(game, players, seed, **options))
        assert (len(first.legal_moves()) > 1) == ("with any tile" in text)
        drew |= last.boneyard != first.boneyard
        for each in positions:
            if list(map(str, each.legal_moves())) == ["pass"] and "Nobody draws" not in text:
                kept = 0 if "boneyard is empty" in text else number(r"down to (\d+)", text)
                assert len(each.boneyard) == kept
        if last.winner is not None:
            side = {last.winner, (last.winner + 2) % 4} if "two teams" in text else {last.winner}
            pips = sum(hand.pips for seat, hand in enumerate(last.hands) if seat not in side)
            if last.is_blocked and "minus their own" in text:
                pips -= last.hands[last.winner].pips
            if "nearest five" in text:
                pips = 5 * round(pips / 5)
            assert last.worked_sums[-1].total == pips
            blocks += last.is_blocked
    assert drew == ("Draw from the boneyard" in text)
    assert blocks or game == "fives"


@pytest.mark.parametrize("game", ["draw", "block", "fives", "pinochle"])
def test_a_match_is_won_at_the_cards_target(game):
    match = random_match(game, 3, seed=2, target=60)
    target = number(r"(?:reach|at least) (\d+)", text_of(match))
    assert (target, match.rules.winners((target - 1, 0, 0), True)) == (60, ())
    assert max(match.scores) >= target


@pytest.mark.parametrize("options", [{}, {"opener_plays": 2, "match_rounds": 3}])
def test_spinners_is_as_its_card_says(options):
    text = text_of("spinners", **options)
    opened = dw.position("spinners", layout="9-9", hands=["1-9", "S-S 0-S"], **options)
    assert opened.seen_by(0).owed == number(r"opener must take (\d+)", text)
    assert opened.after("1-9").points[1] == 3 * number(r"star counts (\d+)", text)
    assert len(dw.Match("spinners", **options).plan) == number(r"Play (\d+) rounds", text)


@pytest.mark.parametrize("follow", ["higher", "either"])
def test_pinochle_is_as_its_card_says(follow):
    text = text_of("pinochle", follow=follow)
    hands = ["1-3 0-0", "3-6 1-1", "2-3 2-2"]
    led = dw.position("pinochle", hands=hands, widow="0-1", trick="", follow=follow).after("1-3")
    assert (len(led.legal_moves()) == 1) == ("either half" in text)
    bounties = re.findall(r"Each of (.*) that you take pays (\d+)", text)
    stated = sum(tiles.count("-") * int(chips) for tiles, chips in bounties)
    *_, last = random_positions("pinochle", 3, 1, follow=follow)
    for_tricks = [each.total for each in last.worked_sums if each.reason == "tricks"]
    assert sum(for_tricks) == stated + 9 * number(r"Each trick pays (\d+)", text)


@pytest.mark.parametrize(
    ("meld", "widow", "claim"),
    [
        ("1-6 2-6 3-6", "3-6", r"uses the widow pays (\d)"),
        ("1-6 2-6 3-6", "1-2", r"from your hand pays (\d)"),
        ("1-6 2-6 3-6", "5-6", r"A run pays (\d)"),
        ("1-6 2-6 3-6", "4-6", r"(\d) if the widow would make it longer"),
        ("1-1 2-2 3-3", "2-6", r"Doubles pay (\d)"),
        ("1-1 2-2 3-3", "6-6", r"(\d) if the widow is a double"),
    ],
)
def test_melds_pay_what_the_card_says(meld, widow, claim):
    held = meld.replace(widow, "0-4")
    played = dw.position("pinochle", hands=[held, "0-0 0-1 0-2", "0-3 1-4 2-5"], widow=widow)
    paid = played.after_each([f"meld {meld}", "done", "done", "done"])
    assert paid.points[0] == number(claim, text_of("pinochle"))


def test_a_card_is_made_from_anything_that_has_rules():
    played = dw.deal("draw", 3, block_score="others")
    wanted = text_of("draw", 3, block_score="others")
    for holder in (played, played.rules, played.seen_by(1), dw.Match(played), dw.Board(played)):
        assert text_of(holder) == wanted


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["drow"], {}, "Did you mean 'draw'"),
        (["draw"], {"block_scor": "others"}, "Did you mean 'block_score'"),
        ([dw.deal("draw")], {"target": 5}, "already has its options"),
        ([7], {}, "not 7"),
    ],
)
def test_bad_input_is_refused_by_name(arguments, options, message):
    with pytest.raises(dw.SetupError, match=message):
        dw.rules_card(*arguments, **options)


@games_forgotten_after()
def test_a_variant_of_settings_alone_gets_a_certain_card():
    run_cell(block("class DrawOne").partition("gamekit.check_game")[0])
    text = text_of("draw-one")
    assert "Draw at most 1 tile" in text
    assert "until a tile fits" not in text
    assert DOUBT not in text


@games_forgotten_after()
def test_a_variant_with_hooks_of_its_own_is_not_given_draws_rules_as_certain():
    run_cell(SIPS + REGISTER)
    assert DOUBT in text_of("sips")
    assert marked(text_of("sips", bonus=5)) == ["The option “bonus” is 5."]
    dw.register(LineGame(run_cell(block("class FivesAndThrees"))["FivesAndThrees"]))
    text = text_of("fives-and-threes")
    assert all(said in text for said in (DOUBT, "Going out scores one point.", "Exactly 61 wins."))
    assert not re.search("fewest pips|score all the pips|first player to reach", text)
    dw.register(LineGame(Odd, type("OddRound", (LineRound,), {})))
    assert DOUBT in text_of("odd")


@games_forgotten_after()
@pytest.mark.parametrize("game", ["spinners", "pinochle", "fives"])
def test_a_game_that_borrows_a_built_in_folder_is_not_given_its_words(game):
    parent = game_named(game)
    own = {"name": "mine", "title": "Mine", "winners": lambda self, scores, finished: ()}
    rules = type("Mine", (parent.rules,), own)
    dw.register(type(parent)(rules, parent.round, folder=f"domino_widgets.games.{game}"))
    text = text_of("mine")
    assert "How to play and score Mine is not written here" in text
    assert number(r"players takes (\d+)", text) == len(dw.deal("mine").hands[0])
    assert "Winning the match" not in text


@games_forgotten_after()
def test_a_games_own_words_stay_text_and_are_marked_where_they_differ(tmp_path):
    def words(rules):
        return {"<b>Goal": f"Reach <i>{rules.target}</i> #[x] $y$.", "Empty": []}

    dw.register(LineGame(Odd, rules_card=words))
    card = dw.rules_card("odd", target=9)
    assert marked(str(card)) == ["Reach <i>9</i> #[x] $y$."]
    page = card.save(tmp_path / "rules.html").read_text(encoding="utf-8")
    for html in (card._repr_html_(), page, dw.Board("odd", target=9)._rules):
        assert "Reach &lt;i&gt;9" in html
        assert not re.search("<i>|<b>|<Odd|Empty", html)
    assert card.save(tmp_path / "rules.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (lambda rules: "Play.", "must return a dict"),
        (lambda rules: {"Goal": [1]}, "must return a dict"),
        (lambda rules: rules.nothing, "raised AttributeError"),
    ],
)
def test_check_game_reports_a_broken_card(words, message):
    with pytest.raises(dw.SetupError, match=message):
        gamekit.check_game(LineGame(Odd, rules_card=words), rounds=1)


@pytest.mark.parametrize("game", GAMES)
def test_the_pdf_is_one_page(game, tmp_path):
    house = {name: OTHER_VALUES[name] for each, name in OPTIONS if each == game}
    house.pop("teams", None)
    pdf = dw.rules_card(game, **house).save(tmp_path / "rules.pdf").read_bytes()
    assert number(rb"/Pages\s*/Count (\d+)", pdf) == 1


def test_a_refused_save_says_why_and_leaves_the_file(tmp_path, monkeypatch):
    (old := tmp_path / "rules.pdf").write_text("old")
    monkeypatch.setitem(sys.modules, "typst", None)
    with pytest.raises(dw.SetupError, match=r"\[figures\]"):
        dw.rules_card("draw").save(old)
    with pytest.raises(dw.SetupError, match=r"\.html or \.pdf"):
        dw.rules_card("draw").save(tmp_path / "rules.doc")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_board_sends_its_card_once_and_again_only_when_the_rules_change():
    board, sent = dw.Board("draw", seed=1, target=30), []
    assert "reach 30 points" in board.get_state()["_rules"]
    board.observe(sent.append, "_rules")
    board.play(board.match.round.legal_moves()[0])
    assert not sent
    assert "rules" not in json.loads(board._screen)
    board.match = dw.Match("block", target=40)
    assert "Rules of Block" in board._rules
    assert "reach 40 points" in board._rules


def test_the_card_shares_no_class_with_the_widgets_that_it_is_shown_among():
    def classes(styles):
        return set(re.findall(r"\.(dw-[\w-]+)", styles))

    own = classes(dw.Board("draw")._rules)
    assert own
    assert not own & classes(built("board.css") + built("deck.css") + built("standalone.css"))


def test_a_lesson_has_a_card_only_while_its_game_is_played():
    lesson = dw.Lesson("draw", block_score="others")
    assert not lesson._rules
    send(lesson, "go", to=len(lesson.steps) + 1)
    send(lesson, "play-game")
    assert "nothing subtracted" in lesson._rules
    send(lesson, "go", to=1)
    assert not lesson._rules
