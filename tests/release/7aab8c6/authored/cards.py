"""A teacher's own cards and topics, which the results name as `own`."""

import random
from fractions import Fraction

import domino_widgets as dw

TOPICS = ["draw/going-out-score", "draw/which-fit", "draw/who-leads"]


def table():
    return dw.position("draw", line="5-4 4-2", hands=["5-5 1-2 0-3 3-6", "6-6 0-1"], seed=1)


def note():
    return dw.Note("A tile *fits* if it matches an end.", position=table(), highlight="5-5")


def keyed():
    choices = {"odd": "An odd number", "even": "An even number", "none": "Neither"}
    return dw.Question("What is any double's total?", "even", choices=choices, id="parity")


def tiles():
    return dw.Question("Pick the tiles that fit.", "5-5 1-2", position=table(), pick=True)


def fraction():
    return dw.Question("What share of a set are doubles?", Fraction(1, 4), hints=["Seven are."])


def long_number():
    return dw.Question("In how many orders can 20 tiles lie?", 2432902008176640000)


def two_moves():
    hands = ["5-5 2-2 3-6 1-6 0-0", "5-3 5-1 4-4"]
    position = dw.position("draw", line="5-4 4-2", hands=hands, seed=1)
    return dw.Puzzle(position, "Go on.", "5-5", replies=["5-3"], then=[{"accept": "3-6"}])


def by_chance():
    """The other player must draw, from a boneyard that is shuffled anew each time."""
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 2-5 0-0", "1-1 3-3"])
    return dw.Puzzle(position, "Double first.", "5-5", then=[{"accept": "2-5"}])


def with_id(prompt, hand):
    position = dw.position("draw", line="5-4", hands=[hand, "6-6"], seed=1)
    return dw.Question(prompt, 17, position=position, id="pips")


def before_the_edit():
    return [with_id("How many pips?", "5-5 2-5"), fraction(), keyed()]


def after_the_edit():
    return [with_id("How many pips do you hold?", "5-5 3-4"), fraction(), keyed()]


def for_a_test():
    return [note(), keyed(), tiles(), note(), fraction(), long_number(), "draw/new-end"]


def for_practice():
    return [note(), keyed(), tiles(), fraction(), long_number(), two_moves()]


def pips(seed):
    dealt = dw.deal("draw", seed=seed)
    return dw.Question("How many pips do you hold?", dealt.hands[0].pips, position=dealt, seat=0)


def set_size(seed):
    """It has three cards, so practice soon comes round again."""
    top = random.Random(seed).choice([6, 9, 12])
    return dw.Question(f"How many tiles has a double-{top} set?", (top + 1) * (top + 2) // 2)
