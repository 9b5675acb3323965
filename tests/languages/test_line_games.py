"""Draw, Block, All Fives and variants of them say nothing that bypasses the catalogues."""

import contextlib
import re

import pytest
from support.games import random_positions
from support.games_page import games_forgotten_after
from support.pseudo import untranslated

import domino_widgets as dw
from domino_widgets.cards.topic import Unsuitable
from domino_widgets.core.languages import speaking
from domino_widgets.core.phrases import said
from domino_widgets.drawing.view import YOU, view_of
from domino_widgets.gamekit import DRAW, END_NAMES, PASS, Move
from domino_widgets.gamekit.line import LineGame, LineRules
from domino_widgets.registry import folder_setting, game_of

# Names with no Latin letters, which would pass for English.
NAMES = [YOU, "Оля", "Ян", "Ия"]
TABLES = [
    ("draw", 2, {}),
    ("draw", 3, {"reserve": 6, "block_score": "others"}),
    ("draw", 4, {"teams": True, "lead": "any"}),
    ("draw", 4, {"highest": 9, "hand_size": 3, "reserve": 40}),
    ("block", 2, {"hand_size": 2}),
    ("block", 4, {}),
    ("block", 4, {"teams": True}),
    ("fives", 2, {}),
    ("fives", 4, {"teams": True}),
]


def board_words(played):
    seen = played.seen_by(played.turn or 0)
    view = view_of(seen, NAMES[: played.rules.players])
    yield [view.goal(), view.table(), view.piles(), [view.note(0), view.note(1)]]
    if played.is_over:
        yield [view.log(), view.outcome(), [each.reason for each in played.worked_sums]]
        return
    yield [view.instruction(), [view.placed(move) for move in seen.legal_moves() if move.tile]]
    tiles = [*seen.hand[:2], played.hands[played.turn - 1][0]]
    tried = [DRAW, PASS, *(Move("play", tile, end) for tile in tiles for end in (None, *END_NAMES))]
    for move in tried:
        try:
            played.after(move)
        except dw.IllegalMove as error:
            yield str(error)


def coach_words(played):
    if not played.is_over:
        advisor = game_of(played.rules).advisor(played.seen_by(played.turn), type(played))
        moves = advisor.candidates()
        for move in moves:
            yield from advisor.reasons(move)
            for other in moves:
                yield from advisor.contrasts(move, other, NAMES)


def question_words(played):
    for topic in game_of(played.rules).topics.values():
        yield topic.title
        if topic.name != "tactic" and topic.applies(played.rules):
            with contextlib.suppress(Unsuitable):
                asked = topic.ask(played)
                yield [asked.prompt, asked.explanation, [each[1:] for each in asked.mistakes]]
                yield [asked.more.get(key) for key in ("hints", "otherwise", "success")]


def rules_words(rules):
    card = game_of(rules).rules_card(rules)
    return [rules.title, rules.departures(), [*card], [*card.values()]]


def words_of(game, players, options, seeds):
    for seed in seeds:
        for played in random_positions(game, players, seed, **options):
            yield [*board_words(played), *coach_words(played), *question_words(played)]
    yield [rules_words(played.rules), folder_setting(game, "BLURB", "")]


@pytest.mark.sweep
@pytest.mark.parametrize("rounds", [3, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_random_play_leaves_no_english(pseudo, game, players, options, rounds):
    left = untranslated([*words_of(game, players, options, range(rounds))])
    # A fact is filled in later.
    assert not {text for text in left if re.search("[A-Za-z]{2}", text.replace("{{sum}}", ""))}


@games_forgotten_after()
def test_a_variant_that_adds_no_words_has_none_in_english(pseudo):
    class Threes(LineRules):
        name, title, draw_limit = "threes", "Тройки", 1

        def points_for_play(self, table):
            return 0 if table.total % 3 else table.total // 3

        def block_winner(self, hands):
            return 0

    dw.register(LineGame(Threes))
    for played in random_positions("threes", 3, 1):
        assert not untranslated([*board_words(played), *coach_words(played)])
    assert not untranslated(rules_words(played.rules))


def test_the_learner_and_the_others_each_get_their_own_verb():
    played = dw.position("fives", line="3-4 4-2", hands=["1-2 0-6", "3-6 5-5"])
    played = played.after_each(["1-2 right", "3-6 left"])
    with speaking("es"):
        assert said(view_of(played.seen_by(0), [YOU, "Ana"]).log()) == [
            "Jugaste la 1-2 en el 2. 3 + 1 = 4.",
            "Ana jugó la 3-6 en el 3. 6 + 1 = 7.",
        ]
