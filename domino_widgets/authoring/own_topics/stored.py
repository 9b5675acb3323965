"""Finding a function's card again from stored work, which holds its seed and what it showed."""

import re
from collections.abc import Iterable, Mapping

from ...cards.card import Card
from ...cards.prose import as_plain
from ...core.errors import SetupError
from ...storage.documents import Document
from .naming import HOW_TO_GIVE
from .topic import OwnTopic


def own_card(stored: Document, topics: Mapping[str, OwnTopic]) -> Card:
    """The card that was asked. It is refused if the function now asks something else."""
    name, seed = stored["topic"], stored["seed"]
    if name not in topics:
        raise SetupError(
            f"It was made by the function {name[:200]}, so marking it needs the quiz that was set, "
            f"or that function. {HOW_TO_GIVE}"
        )
    card = topics[name].card(seed, stored["key"], stored.get("lap", 0))
    if stored["shown"] != card.origin.shown and not _only_reworded(stored, card):
        raise SetupError(
            f"The topic {name} no longer asks what it did for seed {seed}, “"
            f"{stored['prompt'][:200]}”. Its words, choices or table have changed, or it is "
            "another function of that name."
        )
    return card


def _only_reworded(stored: Document, card: Card) -> bool:
    """An id vouches for new words, but not for another table or other numbers in them."""
    then = _substance(stored["shown"], stored["prompt"], stored["choices"].values())
    now = _substance(card.origin.shown, as_plain(card.prompt, maths=False), card.choices)
    return bool(card.id) and (stored["id"], then) == (card.id, now)


def _substance(shown: str, prompt: str, choices: Iterable[str]) -> object:
    table, numbers = shown.partition(" ")[0], re.compile(r"\d+").findall
    return table, numbers(prompt), sorted(filter(None, map(numbers, choices)))
