"""Calling an author's function, and comparing the cards that it gives."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ...cards.card import Card
from ...cards.puzzles import Puzzle
from ...cards.questions import Question
from ...core.errors import SetupError, quoted
from ...core.languages import ENGLISH
from ...storage.documents import digest
from ..fingerprints import table_key, words_key

TopicFunction = Callable[[int], Card]


def card_from(function: TopicFunction, name: str, seed: int) -> Card:
    try:
        with _unseeded_global_chance():
            card = function(seed)
    except KeyboardInterrupt as stop:
        stop.add_note(f"The topic {name} was making its card for seed {seed}.")
        raise
    except (Exception, SystemExit) as error:
        raise SetupError(
            f"The topic {name} failed for seed {seed}, with {type(error).__name__}: {error}"
        ) from error
    if not isinstance(card, Question | Puzzle):
        raise SetupError(
            f"The topic {name} returned {quoted(card)} for seed {seed}. "
            "It must return a dw.Question or a dw.Puzzle."
        )
    # A function may pass on the card of another, which `dw.question` has labelled.
    return card.origin.original if card.origin else card.in_language(ENGLISH)


def parts_of(card: Card) -> dict[str, str]:
    """What must be the same whenever one seed is asked for. Unseen tiles are no part of it."""
    return {
        "choices": digest(sorted(card.choices)),
        "wording": words_key(card),
        "position": table_key(card, card.position),
        "key": digest(_key(card)),
    }


def _key(card: Card) -> object:
    if isinstance(card, Puzzle):
        moves = card.position.legal_moves()
        return card.solving_path, [card.reply((), move).verdict.correct for move in moves]
    # The instruction states any tolerance.
    return [card.choice_labels.get(each, each) for each in card.solving_path], card.instruction


@contextmanager
def _unseeded_global_chance() -> Iterator[None]:
    """A function that leans on the global generators shows it, and leaves them as they were."""
    numpy_random = sys.modules.get("numpy.random")
    state, numpy_state = random.getstate(), numpy_random and numpy_random.get_state()
    random.seed()
    if numpy_random:
        numpy_random.seed()
    try:
        yield
    finally:
        random.setstate(state)
        if numpy_random:
            numpy_random.set_state(numpy_state)
