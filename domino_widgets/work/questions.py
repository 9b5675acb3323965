"""A card as stored work describes it, and finding that card again."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, count

from ..authoring.fingerprints import fingerprint, table_key
from ..authoring.own_topics.naming import HOW_TO_GIVE
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.recipes import plain_recipe
from ..authoring.slots import position_text
from ..cards.card import Card
from ..cards.catalogue import question_about
from ..cards.prose import as_plain
from ..cards.puzzles import Puzzle
from ..core.errors import DominoError, SetupError
from ..core.phrases import Phrasebook, in_english, joined
from ..play.match import Match
from ..registry import until_games_change
from .events import Asked

say = Phrasebook(__file__)


def unused_key(name: str, taken: Container[str]) -> str:
    """A card that is asked twice needs two keys."""
    keys = chain([name], (f"{name}~{number}" for number in count(1)))
    return next(key for key in keys if key not in taken)


def id_of(card: Card) -> str:
    """A function's id names all its cards, which their seeds tell apart."""
    return f"{card.id} {card.origin.seed}" if card.id and card.origin else card.id


def described(card: Card, key: str = "") -> Asked:
    asked = _described(card)
    return replace(asked, card=key) if key else asked


@until_games_change
@lru_cache(maxsize=4096)
def _described(card: Card) -> Asked:
    origin = card.origin
    needs_position = not origin and (card.topic or card.replies)
    return Asked(
        fingerprint(card),
        id_of(card),
        in_english(as_plain(card.prompt, maths=False)),
        card.topic,
        plain_recipe(card.recipe),
        position_text(card.position) if needs_position else "",
        origin.seed if origin else -1,
        origin.lap if origin else 0,
    )


def made_again(asked: Asked, own: Mapping[str, OwnTopic]) -> Card:
    """What today's topic asks about that position, or today's function for that seed."""
    if asked.seed >= 0:
        if asked.topic not in own:
            raise SetupError(
                f"It was made by the function {asked.topic[:200]}, so marking it needs the quiz "
                f"that was set, as quiz=, or that function. {HOW_TO_GIVE}"
            )
        return own[asked.topic].card(asked.seed, asked.recipe, asked.lap)
    if not asked.topic:
        raise SetupError(
            say("It was written by a teacher, so marking it needs the quiz that was set, as quiz=.")
        )
    return _on_position(asked.topic, asked.position, asked.recipe)


@contextmanager
def in_question(number: int) -> Iterator[None]:
    """Like `located`, but the refusal can still be translated, for the gradebook."""
    try:
        yield
    except DominoError as error:
        fault = joined([say("Question {number}", number=number), error], ": ")
        raise type(error)(fault) from error.__cause__


def is_form_of(asked: Asked, card: Card) -> bool:
    """Whether a card that was made again has the same fingerprint, or else the same id."""
    return asked.fingerprint == fingerprint(card) or "" != asked.card_id == id_of(card)


@until_games_change
@lru_cache(maxsize=4096)
def _on_position(topic: str, position: str, recipe: str) -> Card:
    card = question_about(topic, Match.from_record(position).round)
    card.recipe = recipe
    return card


@lru_cache(maxsize=256)
def as_dealt(card: Card, position: str) -> Card:
    """Later moves depend on hidden tiles, which a position with no seed deals anew each time."""
    if isinstance(card, Puzzle) and card.replies and position != described(card).position:
        with suppress(DominoError):
            dealt = Match.from_record(position).round
            if table_key(card, dealt) == table_key(card, card.position):
                return card.set_on(dealt)
    return card
