"""A static page reads and marks every typed number as Python does."""

import json
import random
from collections import Counter
from fractions import Fraction

from support.packages import bundled

import domino_widgets as dw
from domino_widgets.teaching.card_screen import remark

CARDS = [
    dw.Question("?", Fraction(3, 8), feedback={"5/8": "The rest.", 1: "Not all."}),
    dw.Question("?", Fraction(1, 3), tolerance=0.005, feedback={0.34: "Near.", 0.345: "Less so."}),
    dw.Question("?", -1.5, tolerance="1/8"),
    dw.Question("?", 1184040, feedback={1.375: "Far too few."}),
    dw.Question("?", Fraction(10**25 + 1, 10**25), tolerance=Fraction(1, 10**25)),
    dw.Question("?", 1),
    dw.Question("?", "37.5%", feedback={3: "A count.", 2.5: "Too much."}),
    dw.Question("?", 37.5, feedback={"62.5%": "The rest."}),
    dw.Question("?", 98280),
    dw.Question("?", 450, tolerance=2),
]
WHOLE = ["3/8", "6/16", "5/8", "0.375", ",375", "37,5 %", "1,375", "1.375", "1.3750", "⅜", "1"]
WHOLE += ["197/600", "203/600", "0.3383", "0.3384", "0.345", "33⅓%", "-1 1/2", "-1½", "-1.625"]
WHOLE += ["1,184,040", "1.184.040", "1 184 040", "11,84,040", "444,015/1,184,040", "3/0", ""]
WHOLE += [f"1.{'0' * 24}{last}" for last in "0123"] + ["9" * 60, "𝟗" * 61, "😀" * 70, " " * 130]
PIECES = [*"0013578/.,% -+='\"’⁄÷½٣٫٬٪९３−e:$\t\n\x1c\x85\xa0\u2028\u202f\u200f\ufeff", "000"]
PIECES += [" out of ", " Points", "PER CENT", "__proto__"]
WHOLE += ["3 de 8", "3 de cada 8", "1 punto", "37,5 por ciento"]
WHOLE += ["3 in 8", "3 over 8", "3 in every 8 hands", "3 sobre 8", "7 dominoes", "7 dominós"]
WHOLE += ["37.5", "37 1/2", "3", "6/2", "2,5", "200%", "4/2", "62,5%", "100%", "3750%"]
WHOLE += ["98 280", "-98’280", "'98'280'", "98,280", "450/500", "449"]
PIECES += [" de ", " Fichas", "POR CIENTO"]
REPLIES = """([data, typed]) => JSON.stringify(data.slots.map(([card]) =>
  typed.map((text) => ours.replyTo(card, card.stages[""], text, data.reading))))"""


def something_typed(chance):
    """A good answer with a few slips in it, or only slips."""
    text = chance.choice(WHOLE) if chance.random() < 0.8 else chance.choice(PIECES)
    for _ in range(chance.randrange(4)):
        at = chance.choice([0, len(text), chance.randint(0, len(text))])
        text = text[:at] + chance.choice(PIECES) + text[at + (chance.random() < 0.2) :]
    return text


def test_a_page_and_python_agree_on_every_typed_number(visit):
    chance = random.Random(14)
    typed = list(dict.fromkeys([*WHOLE, *(something_typed(chance) for _ in range(5000))]))
    page = visit("about:blank")
    page.add_script_tag(content=bundled("carriers/static-deck/answers.js"))
    data = json.loads(json.dumps(dw.Quiz(CARDS)._page().data))
    tones = Counter()
    for card, replies in zip(CARDS, json.loads(page.evaluate(REPLIES, [data, typed])), strict=True):
        said = {}
        for text, theirs in zip(typed, replies, strict=True):
            ours = card.reply((), text)
            if ours.verdict not in said:
                said[ours.verdict] = remark(ours.verdict)
            assert {"answer": ""} | theirs == said[ours.verdict] | {"answer": ours.answer}, text
            # What is saved must be marked the same when it is read again.
            assert not ours.verdict.counted or card.reply((), ours.answer) == ours, text
            tones[theirs["tone"]] += 1
    assert len(typed) > 3000
    assert min(tones[tone] for tone in ("right", "wrong", "plain")) > 200
