"""What practice asks, what it believes, and what it shows."""

import json
import random
from datetime import date
from html import escape

import pytest
from support.games import GAMES
from support.learners import practise, progress, wrong_answer
from support.screens import screen, send, tiles_named
from support.suites import represented_by

import domino_widgets as dw
from domino_widgets.registry import game_named
from domino_widgets.teaching.practice.mastery import Evidence, Mastery
from domino_widgets.teaching.practice.schedule import next_topic

END, FIT, SPINNER = "draw/new-end", "draw/which-fit", "draw/spinner"


@pytest.mark.parametrize("game", represented_by("draw", GAMES))
def test_right_answers_master_every_rule_of_a_game_and_the_day_is_shown(game):
    practice = dw.Practice(game, seed=5)
    rules = [t for t in dw.topics() if t.startswith(f"{game}/") and t != f"{game}/tactic"]
    assert (list(practice.mastery), practice.mastered) == (rules, [])
    asked = [practice.question]
    while practice.submit(asked[-1].solution).correct and practice.mastered != rules:
        assert "every rule" not in str(screen(practice)["deck"]) and len(asked) < 50
        asked.append(practice.next())
    assert "learnt every rule" in screen(practice)["deck"]["card"]["verdict"]["html"]
    shown = progress(practice)
    assert f"{date.today().day} {date.today():%B %Y}" in shown["html"]
    assert shown["rules"] == {escape(card.title): "Learnt" for card in asked}
    assert len(set(practise(practice, len(rules) + 1))) == len(rules)


def test_mastery_follows_the_published_update():
    typed, either = dw.Practice(END, seed=1), dw.Practice(SPINNER, seed=1)
    for practice in (typed, either):
        practise(practice, 1)
    # 0.27 / (0.27 + 0.7 * guess) knew it; 99% of them still do, and 15% of the rest now do.
    assert typed.mastery[END] == pytest.approx(0.7032, abs=1e-4)
    assert either.mastery[SPINNER] == pytest.approx(0.5158, abs=1e-4)
    practise(typed, 1, wrong_on=[END])
    assert typed.mastery[END] == pytest.approx(0.3419, abs=1e-4)


def test_a_missed_rule_soon_comes_back_in_a_new_position_and_known_ones_rarely():
    practice, positions = dw.Practice("draw", seed=2), []
    practice.observe(lambda _: positions.append(practice.question), "mastery")
    topics = practise(practice, 60, wrong_on=[END])
    first = topics.index(END)
    assert END in topics[first + 2 : first + 4] and topics[first + 1] != END
    assert topics.count(END) >= 3 * topics.count("draw/deal")
    assert set(practice.mastery) - set(practice.mastered) == {END}
    ends = [card.picture() for card in positions if card.topic == END]
    assert len(set(ends)) == len(ends) > 5


def test_a_learner_who_misses_the_basics_stays_on_them_but_not_for_ever():
    mastery, topics = Mastery("abcdefghij"), []
    for _ in range(200):
        topics.append(next_topic(mastery, {"c": ["a"], "j": ["c", "i"]}))
        mastery.add(Evidence(topics[-1], False, 0.2))
    assert set(topics[:16]) == {"a", "b"} and set(topics) == set("abcdefghij")


@pytest.mark.parametrize("game", GAMES)
def test_a_rule_waits_while_one_that_it_builds_on_is_being_missed(game):
    syllabus = dw.Practice(game).syllabus
    builds_on = syllabus.builds_on
    pairs = [(basic, topic) for topic, basics in builds_on.items() for basic in basics]
    stated = [basics for name, basics in game_named(game).builds_on.items() if name != "tactic"]
    assert len(pairs) == sum(map(len, stated)) > 0
    for basic, topic in pairs:
        mastery = Mastery(syllabus.topics)
        while (asked := next_topic(mastery, builds_on)) != topic:
            mastery.add(Evidence(asked, asked != basic, 0.2))
            assert mastery.asked < 100
        assert mastery.skills[basic].answered >= 8


def test_guessing_seldom_masters_a_rule_with_two_choices():
    chance, lucky = random.Random(1), 0
    for _ in range(300):
        tosses = (Evidence("a", chance.random() < 0.5, 0.5) for _ in range(10))
        lucky += bool(Mastery("a", tosses).finished_at)
    assert lucky < 30


def test_only_an_unaided_first_try_counts_for_a_learner():
    def after(*steps):
        practice = dw.Practice(END, seed=3)
        card = practice.question
        answers = {"right": card.solution, "wrong": wrong_answer(card), "unread": "many"}
        for step in steps:
            practice.submit(answers[step]) if step in answers else send(practice, step)
        return practice.mastery[END]

    assert after() == after("unread") == after("next") == after("hint") == 0.3
    assert after("right") == after("unread", "right") == after("right", "wrong", "right") > 0.3
    assert after("wrong") == after("wrong", "right") == after("hint", "right") < 0.3
    assert after("reveal") == after("wrong", "solution", "right") == after("wrong")


def test_a_learnt_rule_can_be_lost_and_the_day_stays():
    practice = dw.Practice(END, seed=1)
    practise(practice, 6)
    practise(practice, 1, wrong_on=[END])
    assert not practice.mastered and "You knew them all on" in progress(practice)["html"]


def test_a_seed_repeats_and_options_reach_the_questions():
    def pictures(**more):
        practice = dw.Practice([END, {"topic": FIT, "players": 4}], block_score="others", **more)
        cards = [practice.question, *(practice.next() for _ in range(3))]
        assert [card.topic for card in cards[:2]] == [FIT, END]
        assert cards[0].position.rules.players == 4
        assert {card.position.rules.block_score for card in cards} == {"others"}
        return [card.picture() for card in cards]

    assert pictures(seed=1) == pictures(seed=1) != pictures(seed=2)
    assert pictures() != pictures()


def test_a_rule_that_cannot_arise_is_left_out_and_two_games_are_told_apart():
    assert "draw/who-leads" not in dw.Practice("draw", lead="any").mastery
    rules = progress(dw.Practice([END, "spinners/new-end"]))["rules"]
    assert list(rules) == ["Draw: The new end", "Spinners: The new end"]


def test_no_hidden_tile_or_unearned_answer_is_sent():
    practice = dw.Practice([END, FIT], seed=4)
    for _ in range(4):
        card, shown = practice.question, screen(practice)
        seat = card.viewpoint[0]
        hidden = [tile for n, hand in enumerate(card.position.hands) if n != seat for tile in hand]
        assert not tiles_named(shown) & set(map(str, hidden))
        assert not shown["deck"]["card"]["solution"] and "boneyard:" not in json.dumps(shown)
        practise(practice, 1)


def test_the_page_of_progress_keeps_an_open_question():
    practice = dw.Practice(END, seed=1)
    card = practice.question
    assert send(practice, "progress")["deck"]["card"] is None
    assert send(practice, "answer", answer="1")["notice"]["tone"] == "wrong"
    send(practice, "practise")
    assert practice.question is card
    send(practice, "answer", answer=str(card.solution)), send(practice, "progress")
    assert send(practice, "practise")["deck"]["number"] == 2


@pytest.mark.parametrize(
    ("topics", "keywords", "message"),
    [
        ("draw/new-ned", {}, "Did you mean 'draw/new-end'"),
        ([], {}, "a list of 1 to 100 topics"),
        ([END] * 101, {}, "a list of 1 to 100 topics"),
        (7, {}, "Give a game"),
        ([dw.Question("Pips?", 3)], {}, "Item 1 .* not a topic"),
        ([{"topic": END, "count": 3}], {}, "no Draw option 'count'"),
        ([{"players": 3}], {}, "no topic or game None"),
        ([END, {"topic": END, "players": 3}], {}, "named twice"),
        ("draw", {"playrs": 3}, "Did you mean 'players'"),
        ("draw", {"players": 11}, "players must be"),
        ("draw", {"name": "Ana"}, "hand_in=True"),
        ("draw", {"seed": 1.5}, "A seed is"),
        ("draw/who-leads", {"lead": "any"}, "nothing to ask"),
    ],
)
def test_bad_input_is_refused_by_name(topics, keywords, message):
    with pytest.raises(dw.SetupError, match=message):
        dw.Practice(topics, **keywords)


def sat(quiz, wrong):
    for number, card in enumerate(quiz.questions, 1):
        quiz.submit(wrong_answer(card) if number in wrong else card.solution, number)
    return quiz


def test_a_finished_test_offers_practice_that_changes_no_mark(tmp_path):
    items = [FIT, {"topic": "draw/blocked-score", "block_score": "others"}, dw.Question("Two?", 2)]
    quiz = dw.Quiz(items, mode="test", hand_in=True, name="Ana", save=tmp_path / "quiz.json")
    assert "practice" not in send(sat(quiz, wrong=(2, 3)), "practise-missed")["deck"]
    quiz.hand_in()
    saved, ours = (tmp_path / "quiz.json").read_bytes(), screen(quiz)["deck"]["sitting"]
    deck = send(quiz, "practise-missed")["deck"]
    assert "Two?" in deck["card"]["face"]["html"] and (deck["followUp"], deck["sitting"]) == (
        True,
        ours,
    )
    assert deck["practice"]["label"].endswith("0 of 1 learnt")
    assert quiz.questions[1].title in deck["practice"]["strip"]
    assert send(quiz, "answer", answer="2")["deck"]["card"]["done"]
    assert "House rules" in send(quiz, "next")["deck"]["card"]["face"]["html"]
    assert send(quiz, "back-to-quiz")["deck"]["standings"] == ["correct", "wrong", "wrong"]
    assert send(quiz, "practise-missed")["deck"]["number"] == 2
    assert (quiz.score, (tmp_path / "quiz.json").read_bytes()) == (1, saved)
    quiz.name = "Luis"
    assert "practice" not in screen(quiz)["deck"]


def test_a_teachers_own_questions_are_practised_again_and_open_ones_stay_unseen():
    quiz = dw.Quiz([dw.Question("One?", 1), dw.Question("Two?", 2), dw.Question("Three?", 3)])
    quiz.submit(1, 1)
    assert "followUp" not in send(quiz, "practise-missed")["deck"]
    quiz.submit(9, 2)
    assert send(quiz, "practise-missed")["deck"]["standings"] == ["open"]
    assert send(quiz, "answer", answer="2")["deck"]["standings"] == ["right"]
    assert (quiz.score, quiz.solved) == (1, (1,))


def test_the_hint_button_says_what_it_costs_while_there_is_something_to_lose():
    practice = dw.Practice("draw/deal", seed=1)
    notes = [
        shown["deck"]["practice"]["page"]["buttons"][0].get("note")
        for shown in (screen(practice), send(practice, "hint"))
    ]
    assert notes == ["counts as a miss", None]
