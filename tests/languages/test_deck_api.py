"""What a program and an author see of a lesson or quiz in another language."""

import subprocess
import sys
from fractions import Fraction

import pytest
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.work.questions import described

HOW_MANY = {"en": "How many?", "es": "¿Cuántas?"}
YES_OR_NO = [{"en": "Yes", "es": "Sí"}, {"en": "Never", "es": "Nunca"}]
FILE = """format = 1
language = "es"
title = {en = "Mine", es = "Mío"}
[[question]]
prompt.en = "How many in {{pips 5-6}}?"
prompt.es = "¿Cuántas en {{pips 5-6}}?"
position = {game = "draw", hands = ["5-6", "1-2"], line = "1-5"}
solution = 11
feedback.6.en = "Both halves."
feedback.6.es = "Las dos mitades."
hints.en = ["Add.", "Add again."]
hints.es = ["Suma.", "Suma otra vez."]
"""


def doubled(seed):
    prompt = {"en": f"Double {seed % 50}.", "es": f"Duplica {seed % 50}."}
    return dw.Question(prompt, seed % 50 * 2, title={"en": "Doubling", "es": "El doble"})


def test_two_widgets_side_by_side_differ():
    card = dw.Question("Yes", 7)
    spanish, english = dw.Quiz([card], language="es"), dw.Quiz([card])
    assert (spanish.title, english.title) == ("Cuestionario", "Quiz")
    assert spanish.submit(6).feedback == "No es eso."
    assert english.submit(6).feedback == "Not quite."
    (shown,) = spanish.questions
    assert shown.check(7).feedback == "**Correcto.** La respuesta es 7."
    assert shown.prompt == "Yes", "An author's words are left alone."


@pytest.mark.parametrize("make", [dw.Lesson, dw.Quiz, dw.Practice])
def test_an_unknown_language_is_refused_before_anything_is_saved(make, tmp_path):
    with pytest.raises(dw.DominoError, match=r"en, es"):
        make("draw", language="xx", save=tmp_path / "work.json")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("topic", ["draw/new-end", doubled])
def test_a_spanish_card_is_the_same_card_in_any_quiz(topic):
    spanish, english = (dw.question(topic, seed=1, language=each) for each in ("es", "en"))
    assert spanish.prompt != english.prompt
    for given in (spanish, lambda seed: spanish):
        assert dw.Quiz([given]).questions[0].prompt == english.prompt
    assert dw.Quiz([english], language="es").questions[0].prompt == spanish.prompt
    assert described(dw.Quiz([spanish]).deck.cards_for()[0]) == described(english)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_choice_is_read_in_any_language(language):
    quiz = dw.Quiz([dw.Question("?", YES_OR_NO[0], choices=YES_OR_NO)], language=language)
    (card,) = quiz.questions
    assert card.choices == tuple(each[language] for each in YES_OR_NO)
    assert all(card.check(each).correct for each in ("Yes", "Sí", "si", card.solution))
    assert (card.check("nunca").correct, card.check("nunca").counted) == (False, True)
    offered = screen(quiz)["deck"]["card"]["face"]["choices"]
    assert [each["answer"] for each in offered] == ["Yes", "Never"]


def test_keys_that_look_like_languages_are_still_keys():
    card = dw.Question("?", "es", choices={"en": "In", "es": "Is"}, feedback={"en": "Not in."})
    assert (card.choices, card.check("en").feedback) == (("In", "Is"), "Not in.")


@pytest.mark.parametrize(
    ("typed", "solution"),
    [
        *((f"94 {unit}", 94) for unit in ("puntos", "Pintas", "fichas", "monedas")),
        ("1 punto", 1),
        *((text, Fraction(3, 8)) for text in ("3 de 8", "3 de cada 8", "37,5 por ciento")),
    ],
)
def test_spanish_numbers_are_read_in_an_english_card(typed, solution):
    card = dw.Question("?", solution)
    assert card.check(typed).correct
    assert not card.check(f"{typed} y 2").counted


def test_no_tiles_in_spanish():
    position = dw.position("draw", hands=["2-3", "1-2"], line="5-5")
    quiz = dw.Quiz([dw.Question("?", [], position=position, pick=True)], language="es")
    assert quiz.submit("Ninguna").feedback == "**Correcto.** La respuesta es ninguna."


def test_english_answers_load_no_catalogue():
    program = """
import fractions, domino_widgets as dw
from domino_widgets.core.languages import catalogue
assert dw.Question("?", 94).check("94 points").correct
assert dw.Question("?", fractions.Fraction(3, 8)).check("3/8").correct
assert dw.Question("?", "Yes", choices=["Yes", "No"]).check("yes").correct
assert not catalogue.cache_info().currsize
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_file_in_two_languages(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(FILE, encoding="utf-8")
    quiz = dw.Quiz.load(path)
    assert (quiz.language, quiz.title) == ("es", "Mío")
    assert quiz.questions[0].prompt == "¿Cuántas en 11?"
    assert quiz.submit(6).feedback == "Las dos mitades."
    assert send(quiz, "hint")["deck"]["card"]["hints"] == ["<p>Suma.</p>"]
    assert dw.Quiz.load(path, language="en").questions[0].prompt == "How many in 11?"


def test_every_kind_of_text_may_have_languages():
    def both(name):
        return {"en": f"English {name}", "es": f"Español {name}"}

    position = dw.position("draw", hands=["1-5 5-6", "1-2"], line="5-5")
    texts = {name: both(name) for name in ("title", "task", "otherwise", "success", "explanation")}
    puzzle = dw.Puzzle(position, both(1), ["1-5"], hints=[both(2)], **texts)
    steps = [dw.Note(both(3), title=both(4)), puzzle]
    lesson = dw.Lesson(steps, title=both(5), recap=[both(6)], language="es")
    seen = [screen(lesson), send(lesson, "go", to=2), send(lesson, "hint")]
    seen += [send(lesson, "move", move=move) for move in ("5-6 left", "1-5 left")]
    seen += [send(lesson, "go", to=3), lesson.steps[1].explanation]
    assert "English" not in str(seen)
    assert all(f"Español {name}" in str(seen) for name in (*texts, *range(1, 7)))


def test_practice_on_an_authors_function():
    practice = dw.Practice(doubled, seed=1, language="es")
    assert practice.next().prompt.startswith("Duplica")
    assert "El doble" in screen(practice)["deck"]["practice"]["strip"]


def test_adding_spanish_keeps_saved_work(tmp_path):
    def quiz(prompt, choices, title, **more):
        cards = [dw.Question(prompt, "Yes", choices=choices)]
        return dw.Quiz(cards, title=title, hand_in=True, name="Ana", save=tmp_path, **more)

    quiz("How many?", ["Yes", "Never"], "Mine").submit("Yes")
    assert quiz(HOW_MANY, YES_OR_NO, {"es": "Mío", "en": "Mine"}, language="es").score == 1


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"prompt": {"en": "?", "sp": "?"}}, "prompt.*'sp'"),
        ({"prompt": {"en": "?", "es": " "}}, "prompt.es must not be empty"),
        ({"prompt": {"es": "?", "es-MX": "?"}}, "twice in one language"),
        ({"prompt": {"en": "?", "es": "{{pips}}"}}, "needs a position"),
        ({"hints": {"en": ["A", "B"], "es": ["A"]}}, "as many items"),
        ({"choices": ["1", "once", {"en": "eleven", "es": "once"}]}, "could mean"),
    ],
)
def test_a_slip_in_any_language_is_refused_at_once(keywords, cause):
    with pytest.raises(dw.DominoError, match=cause):
        dw.Question(**{"prompt": "?", "solution": 1, **keywords})
