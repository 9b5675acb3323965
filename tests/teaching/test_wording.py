"""What lessons and generated questions say fits the panel, and is true of what is drawn."""

import re
from collections import defaultdict
from functools import cache

import pytest
from support.screens import screen
from support.wording import sayings, word_count

import domino_widgets as dw
from domino_widgets.cards.prose import as_plain
from domino_widgets.registry import game_named

GAMES = ["draw", "block", "fives", "spinners", "pinochle", "train"]
MOST_WORDS = {"title": 7, "prompt": 44, "task": 15, "hint": 19, "reply": 34}
# A line bends, and the text lies beside the table on one screen and over it on another.
PLACES = r"(left|right|upper|lower) end|on the (left|right)\b|\b(below|above|under the table)\b"


@cache
def asked_in(game):
    """A few questions on each topic."""
    return [dw.Quiz(f"{game}/{name}", count=4, seed=1).questions for name in game_named(game).mix]


@cache
def said_in(game):
    cards = [*dw.Lesson(game).steps, *(card for cards in asked_in(game) for card in cards)]
    return sorted({saying for card in cards for saying in sayings(card)})


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_every_text_is_short(game):
    assert {kind for kind, _ in said_in(game)} == set(MOST_WORDS)
    assert [text for kind, text in said_in(game) if word_count(text) > MOST_WORDS[kind]] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_recap_is_short(game):
    lesson = dw.Lesson(game)
    lesson.number = len(lesson.steps) + 1
    points = re.findall("<li>(.*?)</li>", screen(lesson)["deck"]["recap"], re.DOTALL)
    lengths = [len(as_plain(re.sub("<[^>]*>", "", point))) for point in points]
    assert len(points) >= 6
    assert max(lengths) <= 100
    assert sum(lengths) <= 480


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "slip",
    [
        PLACES,
        r"\ba (8|11|18)\b|\ban [0-79]\b",
        r"missed one|\b1 (tile|pip|chip|point|trick)s",
        r"Touching.*is legal",
        r"[Tt]ry again|[Tt]ry another|press Meld|[Cc]lick",
    ],
)
def test_no_text_has_a_known_slip(game, slip):
    assert [text for _, text in said_in(game) if re.search(slip, as_plain(text))] == []


def texts_on_screen(card):
    """All that is written on an unanswered card, or read aloud from it."""
    scene = card.stage(()).scenes[-1]
    table = scene["table"]
    assert (scene["outcome"], table.get("tally")) == (None, None)
    yield from (card.title, as_plain(card.prompt), table["summary"], *scene["log"])
    yield from (f"{seat['name']} {seat['note']}" for seat in (scene["home"], *scene["others"]))
    yield from (
        text for group in table.get("groups", ()) for text in (group["title"], group["caption"])
    )


def sentences_that_tell(cards):
    """The sentences that hold the answer in one place each time, though the answer varies."""
    found = defaultdict(list)
    for card in cards:
        for text in texts_on_screen(card):
            for sentence in re.split(r"(?<=[.?]) ", text):
                for place, number in enumerate(re.findall(r"\d+", sentence)):
                    found[re.sub(r"\d+", "N", sentence), place].append((int(number), card.solution))
    return [
        sentence
        for (sentence, _), pairs in found.items()
        if len(set(pairs)) > 2 and all(shown == answer for shown, answer in pairs)
    ]


@pytest.mark.parametrize("game", GAMES)
def test_no_question_shows_its_number(game):
    for cards in asked_in(game):
        if cards[0].answered_by == "number":
            assert sentences_that_tell(cards) == [], cards[0].topic


def test_a_prompt_that_shows_its_number_would_be_noticed():
    played = dw.deal("draw", seed=1)
    cards = [dw.Question(f"It is {n}. What is it?", n, position=played) for n in (11, 12, 13)]
    assert sentences_that_tell(cards) == ["It is N."]


def test_the_log_does_not_say_what_the_melds_paid_until_it_is_answered():
    card = next(
        c for c in dw.Quiz("pinochle/meld-payment", count=4, seed=1).questions if c.solution
    )
    assert "paid" not in str(card.stage(()).scenes[-1]["log"])
    assert f"{card.solution} to you" in str(card.stage(card.solving_path).scenes[-1]["log"])
