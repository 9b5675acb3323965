"""The processor time that making one tactic takes, and what the tactics are like."""

import statistics
import time
from collections import Counter

from support.games import GAMES

import domino_widgets as dw
from domino_widgets.authoring.slots import generated

SEEDS = range(60)


def timed(work, *arguments):
    start = time.process_time()
    return work(*arguments), (time.process_time() - start) * 1000


def made(topic, seed):
    (slot,) = generated(topic, 1, seed, {})
    slot.card(0)
    return slot


def fools_the_bot(card):
    played = card.position
    return not card.check(dw.bot(played.rules.default_bot)(played.seen_by(played.turn))).correct


def main():
    for game in GAMES:
        slots, times = zip(*(timed(made, f"{game}/tactic", seed) for seed in SEEDS), strict=True)
        cards = [slot.card(0) for slot in slots]
        variants, matching = zip(*(timed(slot.card, 1) for slot in slots), strict=True)
        repeats = sum(a.position == b.position for a, b in zip(cards, variants, strict=True))
        grades = Counter(card.difficulty for card in cards)
        print(
            f"{game}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms; "
            f"the default bot fails {sum(map(fools_the_bot, cards))} of {len(cards)}; "
            f"{grades['easy']} easy, {grades['medium']} medium, {grades['hard']} hard; "
            f"a variant: median {statistics.median(matching):.0f} ms, "
            f"slowest {max(matching):.0f} ms, {repeats} not found"
        )
