"""Every game, option, seed and name gives a quiz, and a seed always gives the same one."""

import time
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.games import GAMES

import domino_widgets as dw
from domino_widgets.authoring.deck import make_quiz
from domino_widgets.authoring.slots import position_text
from domino_widgets.cards.topic import Topic
from domino_widgets.registry import game_named

TARGETS = st.sampled_from([1, 2, 10_000]) | st.integers(1, 10_000)


@st.composite
def line_options(draw):
    players = draw(st.integers(2, 4))
    highest, tiles = draw(st.sampled_from([(6, 28), (7, 36), (8, 45), (9, 55)]))
    hand_size = draw(st.integers(1, tiles // players))
    return {
        "players": players,
        "hand_size": hand_size,
        "reserve": draw(st.integers(0, tiles - players * hand_size)),
        "lead": draw(st.sampled_from(["highest", "any"])),
        "teams": players == 4 and draw(st.booleans()),
        "target": draw(TARGETS),
        "highest": highest,
        "block_score": draw(st.sampled_from(["difference", "others"])),
    }


@st.composite
def fives_options(draw):
    players = draw(st.integers(2, 4))
    return {
        "players": players,
        "hand_size": draw(st.none() | st.integers(1, 28 // players)),
        "teams": players == 4 and draw(st.booleans()),
        "target": draw(TARGETS),
    }


OPTIONS = {
    "draw": line_options(),
    "block": line_options(),
    "fives": fives_options(),
    "pinochle": st.fixed_dictionaries(
        {"players": st.just(3), "follow": st.sampled_from(["higher", "either"]), "target": TARGETS}
    ),
    "train": st.fixed_dictionaries(
        {
            "players": st.integers(2, 4),
            "match_rounds": st.integers(1, 10),
            "highest": st.sampled_from([9, 12]),
            "hand_size": st.none() | st.integers(1, 13),
        }
    ),
    "spinners": st.fixed_dictionaries(
        {
            "players": st.integers(2, 8),
            "match_rounds": st.integers(1, 10),
            "opener_plays": st.integers(2, 3),
        }
    ),
}


def asked(cards):
    return [(card.topic, position_text(card.position)) for card in cards]


def add_topic(monkeypatch, game):
    topics = game_named(game).topics
    monkeypatch.setitem(topics, "extra", next(iter(topics.values()))._replace(name="extra"))


@pytest.mark.parametrize("game", GAMES)
def test_a_new_topic_changes_no_released_mix(monkeypatch, game):
    before = asked(make_quiz(game, count=12, seed=1).cards_for())
    add_topic(monkeypatch, game)
    assert asked(make_quiz(game, count=12, seed=1).cards_for()) == before
    assert dw.question(f"{game}/extra", seed=1).topic == f"{game}/extra"


def test_a_game_with_no_list_mixes_all_its_topics(monkeypatch):
    add_topic(monkeypatch, "draw")
    monkeypatch.delattr("domino_widgets.games.draw.topics.MIX")
    mixed = {card.topic for card in make_quiz("draw", count=11, seed=1).cards_for()}
    assert mixed == {topic for topic in dw.topics() if topic.startswith("draw/")} - {"draw/tactic"}


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=8)
@given(data=st.data(), seed=st.integers() | st.text(max_size=5), name=st.text(max_size=12))
def test_every_option_seed_and_name_gives_a_quiz(game, data, seed, name):
    options = data.draw(OPTIONS[game])
    assert options.keys() == dw.deal(game, **options).rules.options.keys()
    if not options.get("teams") and data.draw(st.booleans()):
        del options["players"]
    deck = make_quiz(game, count=10, seed=seed, hand_in=True, **options)
    for first, card in zip(deck.cards_for(), deck.cards_for(name), strict=True):
        assert card.topic == first.topic
        assert card.check(card.solution).correct
        assert options.items() <= card.position.rules.options.items()


def test_a_mix_shares_out_the_places_of_topics_that_cannot_arise():
    mixed = Counter(card.topic for card in dw.Quiz("draw", count=30, hand_size=1).questions)
    assert mixed.keys() == {"draw/who-leads", "draw/going-out-score", "draw/match-total"}
    assert max(mixed.values()) - min(mixed.values()) <= 2
    cards = dw.Quiz("spinners", players=2, count=10, seed=1).questions
    assert len({card.topic for card in cards}) == 9


def test_a_topic_that_cannot_arise_is_refused_before_any_name_is_typed():
    with pytest.raises(dw.SetupError, match=r"Item 2: .* nothing to ask about draw/new-end"):
        make_quiz(["draw", "draw/new-end"], hand_size=1, hand_in=True)


def test_a_topic_whose_best_positions_are_rare_takes_plainer_ones():
    began = time.process_time()
    cards = make_quiz("spinners/hand-score", count=40, players=2, seed=1).cards_for()
    assert len(set(asked(cards))) == 40
    assert time.process_time() - began < 8


def test_a_variant_that_is_not_found_is_the_first(monkeypatch):
    deck = make_quiz("draw", count=3, hand_in=True)
    monkeypatch.setattr(Topic, "_candidates", lambda *_: [])
    assert asked(deck.cards_for("Ana")) == asked(deck.cards_for())
