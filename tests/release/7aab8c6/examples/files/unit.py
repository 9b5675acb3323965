import random

import domino_widgets as dw


def pips(seed):
    r = dw.deal("draw", seed=seed)
    return dw.Question("How many pips do you hold?", r.hands[0].pips, position=r, seat=0)


def set_size(seed):
    top = random.Random(seed).randint(3, 15)
    return dw.Question(f"How many tiles has a double-{top} set?", (top + 1) * (top + 2) // 2)
