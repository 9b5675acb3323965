"""No English is left in what Spinners and Pinochle say, and their Spanish speaks to the learner."""

import random
from itertools import permutations

import pytest
from support.games import random_positions
from support.pseudo import untranslated

import domino_widgets as dw
from domino_widgets.bots.search import advisor_for
from domino_widgets.cards.topic import Unsuitable
from domino_widgets.core.languages import speaking
from domino_widgets.core.phrases import said
from domino_widgets.drawing.view import YOU, view_of
from domino_widgets.registry import folder_setting, game_of

NAMES = [YOU, *"БГДЖЗИЛ"]
TABLES = [
    ("spinners", 2, {}),
    ("spinners", 5, {"opener_plays": 2}),
    ("spinners", 8, {"opener": 0}),
    ("pinochle", 3, {}),
    ("pinochle", 3, {"follow": "either"}),
]


def shown(played):
    view = view_of(played.seen_by(played.turn or 0), NAMES[: played.rules.players])
    table = view.table()
    yield [view.goal(), view.log()[-3:], view.note(0), view.held(0, played.hands[0])]
    yield [table["summary"], table["pieces"], [*table["targets"].values()], table.get("groups")]
    yield view.buttons()
    if played.is_over:
        yield [view.outcome(), [each.reason for each in played.worked_sums]]
    else:
        yield [view.instruction(), *map(view.preview, played.legal_moves())]
        yield [view.placed(move) for move in played.legal_moves() if move.tile]


def refused(played, chance):
    tiles = [*played.hands[played.turn], *chance.sample(played.rules.tile_set, 2)]
    tries = [
        *("draw", "pass", "done", *map(str, tiles)),
        *(f"{chance.choice(tiles)} on {end}" for end in chance.sample(played.rules.tile_set, 4)),
        *(f"meld {' '.join(map(str, chance.sample(tiles, size)))}" for size in (2, 3, 3)),
    ]
    for move in tries:
        try:
            played.after(move)
        except dw.IllegalMove as error:
            yield str(error)


def advised(played, chance):
    advisor, legal = advisor_for(played.seen_by(played.turn)), played.legal_moves()
    yield [advisor.amount(2), advisor.units, *advisor.reasons(legal[0])]
    pairs = list(permutations(legal, 2))
    for move, other in chance.sample(pairs, min(len(pairs), 4)):
        yield from advisor.contrasts(move, other, NAMES)


def asked(played):
    for topic in game_of(played.rules).topics.values():
        if topic.mined_by:
            continue
        try:
            spec = topic.ask(played)
        except Unsuitable:
            continue
        yield [topic.title, spec.prompt, spec.explanation]
        yield [[mistake.name, mistake.text] for mistake in spec.mistakes]
        yield [spec.more.get(key) for key in ("hints", "task", "otherwise", "choices")]


def words_of_a_round(game, players, options, seed):
    chance = random.Random(seed)
    for played in random_positions(game, players, seed, **options):
        yield from shown(played)
        yield from asked(played)
        if not played.is_over:
            yield from refused(played, chance)
            yield from advised(played, chance)


@pytest.mark.sweep
@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_a_round_has_no_english(pseudo, game, players, options):
    assert untranslated([*words_of_a_round(game, players, options, 1)]) == set()


@pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)
def test_the_rules_have_no_english(pseudo, game, players, options):
    dealt = dw.deal(game, players=players, seed=1, **options)
    rules = dealt.rules
    card = game_of(rules).rules_card(rules)
    labels = [rules.title, rules.departures(), rules.plan(dealt.start.keywords)]
    assert untranslated([*card.items(), labels, folder_setting(game, "BLURB", "")]) == set()


@pytest.mark.parametrize("game", ["spinners", "pinochle"])
def test_a_tactic_has_no_english(pseudo, game):
    for card in dw.Quiz(f"{game}/tactic", count=2, seed=1).questions:
        replies = [card.reply((), move).verdict.feedback for move in card.position.legal_moves()]
        assert untranslated([card.title, card.prompt, replies, card.misconceptions]) == set()


def test_spanish_has_its_own_verbs_for_the_learner_and_for_one_tile():
    hands = ["9-9 2-9 0-1", "4-9 0-2"]
    played = dw.position("spinners", hands=hands).after_each(["9-9", "4-9 on 9-9", "2-9 on 9-9"])
    view = view_of(played.seen_by(1), [YOU, "Ana"])
    with speaking("es"):
        assert said(view.log()) == [
            "Abriste con la 9-9.",
            "Ana jugó la 4-9 en la 9-9.",
            "Jugaste la 2-9 en la 9-9.",
        ]
        assert said(view.instruction()) == "A la 9-9 le falta 1 ficha. Nada encaja: roba una ficha."
