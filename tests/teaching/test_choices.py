"""What a card and its choices are known by, apart from their wording."""

import pytest

import domino_widgets as dw
from domino_widgets.cards import choices, common_questions
from domino_widgets.cards.card import Verdict
from domino_widgets.gamekit.countdown.topics import ENDINGS, SHARED_WIN
from domino_widgets.publish.card_table import card_table
from domino_widgets.publish.formats.items import item_of
from domino_widgets.teaching.card_screen import face

ROUND = dw.position("draw", line="5-4 4-4 4-2", hands=["5-5 2-5", "6-6"])
POSITION = 'position = { line = "5-4 4-4 4-2", hands = ["5-5 2-5", "6-6"] }'
KEYED = {"heavy": "The `5-5`", "light": "The *other* one"}
# Every choice that the first release could save as an answer.
RELEASED = {"Yes", "No", "Nobody", "Nobody yet", "Team A", "Team B", "You", "Bot", "Play goes on"}
RELEASED |= {"You win the round", "The round is blocked", "The win is shared"}
RELEASED |= {f"Bot {number}" for number in range(1, 8)}


def loaded(tmp_path, step):
    file = tmp_path / "quiz.toml"
    file.write_text(f'format = 1\ngame = "draw"\n[[question]]\n{step}', encoding="utf-8")
    return dw.Quiz.load(file).questions[0]


@pytest.mark.parametrize(("given", "kept"), [(" a b ", "a b"), (7, "7"), ("x" * 100, "x" * 100)])
def test_an_id_is_trimmed_text(given, kept):
    assert dw.Question("Pips?", 17, id=given).id == kept
    assert dw.Puzzle(ROUND, "Go.", "5-5", id=given).id == kept
    assert dw.Question("Pips?", 17).id == ""


@pytest.mark.parametrize("bad", [True, 1.5, None, ["a"], "x" * 101, 16**5000], ids=type)
def test_any_other_id_is_refused(bad):
    with pytest.raises(dw.SetupError, match="id must be text or a whole number"):
        dw.Question("Pips?", 17, id=bad)


@pytest.mark.parametrize(
    "step",
    ['prompt = "?"\nsolution = 1', 'prompt = "?"\naccept = "5-5"', 'topic = "draw/new-end"'],
)
def test_a_step_with_a_position_takes_an_id(tmp_path, step):
    assert loaded(tmp_path, f'id = "mine"\n{step}\n{POSITION}').id == "mine"


def test_generated_questions_take_no_id(tmp_path):
    with pytest.raises(dw.SetupError, match="question 1: id names one card"):
        loaded(tmp_path, 'id = "mine"\ntopic = "draw/new-end"')
    with pytest.raises(dw.SetupError, match="id names one card"):
        dw.Quiz([{"topic": "draw", "id": "mine"}])


def test_a_card_keeps_the_words_of_its_author_and_what_it_shows(tmp_path):
    question = dw.Question("{{my pips}}?", 17, position=ROUND, seat=1, highlight="6-6 5-2")
    assert question.own_words == ("", "{{my pips}}?")
    assert question.viewpoint == (1, False, ("2-5", "6-6"))
    puzzle = dw.Puzzle(ROUND, "Go.", "5-5", title="T", task="{{players}}", open_hands=True)
    assert puzzle.own_words == ("T", "Go.", "{{players}}")
    assert puzzle.viewpoint == (0, True, ())
    assert dw.question("draw/new-end", seed=1).own_words == ()
    led_in = loaded(tmp_path, f'topic = "draw/new-end"\nlead_in = "Look."\n{POSITION}')
    assert led_in.own_words == ("Look.",)


@pytest.mark.parametrize(("right", "wrong"), [("heavy", "light"), ("the 5-5", "The *other* one")])
def test_a_choice_is_given_by_key_or_text_and_kept_by_key(right, wrong):
    card = dw.Question("Which?", right, choices=KEYED, feedback={wrong: "Count again."})
    assert (card.choices, card.solution) == (tuple(KEYED.values()), "The `5-5`")
    assert card.explanation == "The answer is The `5-5`."
    assert card.solving_path == ("heavy",)
    assert card.reply((), right).answer == "heavy"
    assert card.reply((), wrong) == (Verdict(False, "Count again."), "light", "light")
    assert [(each["answer"], each["text"]) for each in face(card)["choices"]] == [
        ("heavy", "The 5-5"),
        ("light", "The other one"),
    ]
    assert list(card_table(card)["stages"][""]["replies"]) == list(KEYED)
    assert item_of(card, 1).options[1].answer == "The <em>other</em> one"


def test_in_a_list_each_text_is_its_own_key():
    card = dw.Question("Which?", "yes", choices=["Yes", "1.", 3])
    assert card.choice_labels == {"Yes": "Yes", "1.": "1.", "3": "3"}
    assert [each["text"] for each in face(card)["choices"]] == ["Yes", "1.", "3"]


def test_a_file_gives_keys_as_a_table(tmp_path):
    card = loaded(tmp_path, 'prompt = "?"\nsolution = "b"\nchoices = { b = "Two", a = "One" }')
    assert (card.choices, card.solution) == (("Two", "One"), "Two")


@pytest.mark.parametrize(
    "unclear", [{"no": "Yes", "x": "No"}, {"a": "Yes", "A": "No"}, {1: "Yes", "1": "No"}]
)
def test_a_key_that_could_mean_another_choice_is_refused(unclear):
    with pytest.raises(dw.SetupError, match="Give it another key"):
        dw.Question("Which?", "Yes", choices=unclear)


def test_an_answer_splits_as_it_is_checked():
    puzzle, move = dw.Puzzle(ROUND, "Go.", "5-5"), dw.Move.parse("5-5 left")
    assert puzzle.steps_of(puzzle.solution) == ["5-5 left"]
    assert puzzle.steps_of(move) == [move]
    assert puzzle.steps_of([]) == [[]]
    assert dw.Question("?", 1).steps_of([1, 2]) == [[1, 2]]


@pytest.mark.parametrize(
    ("topic", "options"),
    [(topic, {}) for topic in dw.topics()]
    + [("draw/block-winner", {"players": 4, "teams": True}), ("draw/who-leads", {"players": 2})],
)
def test_reworded_choices_mark_released_answers_the_same(monkeypatch, topic, options):
    first = dw.question(topic, seed=0, **options)
    if not first.choices:
        return
    cards = [first, *(dw.question(topic, seed=seed, **options) for seed in (1, 2))]
    texts = [(table, key) for table in (choices.TEXTS, ENDINGS, SHARED_WIN) for key in table]
    for number, (table, key) in enumerate(texts):
        monkeypatch.setitem(table, key, f"Wahl {number}")
    monkeypatch.setattr(
        common_questions,
        "default_names",
        lambda players, you: [f"Platz {n}" for n in range(players)],
    )
    for card in cards:
        reworded = dw.question(topic, position=card.position)
        assert not RELEASED & set(reworded.choices)
        assert reworded.misconceptions == card.misconceptions
        assert set(card.misconceptions) < set(card.choice_labels)
        for key, new_text in reworded.choice_labels.items():
            (old_text,) = (text for text in RELEASED if text.lower() == key)
            before = card.reply((), old_text)
            for answer in (old_text, key, new_text):
                after = reworded.reply((), answer)
                assert after.verdict.counted
                assert after.verdict.correct == before.verdict.correct
                assert (after.answer, after.fault) == (key, before.fault)


def test_choices_that_read_the_same_are_named():
    with pytest.raises(dw.SetupError, match="read the same: '2-5' and '5-2'"):
        dw.Question("Which?", "3-4", choices=["2-5", "3-4", "5-2"])
