"""A sitting as it is saved and handed in. It holds questions and attempts, and no key or score."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from functools import lru_cache

from ..authoring.card_keys import shown_key
from ..authoring.deck import Deck
from ..authoring.own_topics.stored import own_card
from ..authoring.own_topics.topic import SEED_LIMIT, OwnTopic
from ..authoring.sources import MAX_CARDS
from ..cards.card import Card
from ..cards.catalogue import question_about
from ..cards.puzzles import Puzzle
from ..core.errors import DominoError, SetupError, located, quoted, whole_number
from ..core.phrases import Phrasebook, in_english, joined
from ..play.match import Match
from ..registry import until_games_change
from ..storage.documents import Document, new_document, part
from . import format_1
from .identity import asked, choice_keys, earlier_form
from .sitting import ACTIONS, CardProgress, Entry, Sitting

say = Phrasebook(__file__)


def deck_document(deck: Deck, sittings: Sequence[Sitting] = ()) -> Document:
    return new_document(
        deck.kind,
        title=in_english(deck.title),
        own_title=deck.own_title,
        mode=deck.mode,
        sittings=[stored_form(sitting) for sitting in sittings],
    )


def receipt(deck: Deck, sittings: Sequence[Sitting] = ()) -> Document:
    """What is handed in. Its mark tells it from a save file, which must never be replaced."""
    return deck_document(deck, sittings) | {"receipt": True}


def stored_form(sitting: Sitting) -> Document:
    return {
        "id": sitting.id,
        "name": sitting.name,
        "former_names": list(sitting.former_names),
        "handed_in": sitting.handed_in,
        "cards": [_stored_card(work, len(work.log), work.day) for work in sitting.work],
        **({"game": sitting.game, "playing": sitting.playing} if sitting.game else {}),
    }


@lru_cache(maxsize=8192)
def _stored_card(work: CardProgress, logged: int, day: str) -> Document:
    """A log only grows, so a long sitting's earlier cards need not be described again."""
    extras = {"day": day, "guessed": work.guessed, "was": work.was}
    known = {name: value for name, value in extras.items() if value}
    return asked(work.card) | {"log": work.log[:logged]} | known


def logs_of(stored: Document) -> list[list[Entry]]:
    return [card["log"] for card in stored["cards"]]


def is_touched(stored: Document) -> bool:
    marks = stored["handed_in"], stored["former_names"], stored.get("game")
    return any(marks) or any(card["log"] for card in stored["cards"])


def checked(document: Document) -> Document:
    """A lesson's or quiz's document in today's format, with its shape checked."""
    if document["version"] == 1:
        document = format_1.upgraded(document)
    part(document, "title", str), part(document, "own_title", bool), part(document, "mode", str)
    check_id_lists(document)
    for sitting in part(document, "sittings", list):
        check_sitting(sitting)
        if not 1 <= len(sitting["cards"]) <= MAX_CARDS:
            raise SetupError(
                say("It is damaged: it must hold 1 to {most} questions.", most=MAX_CARDS)
            )
    return document


def check_id_lists(document: Document) -> None:
    """A save file may list the sittings that were cleared, and those that must not be."""
    for name in ("cleared", "only_copies"):
        check_texts({name: []} | document, name)


def check_sitting(sitting: Document) -> None:
    part(sitting, "id", str), part(sitting, "name", str), part(sitting, "handed_in", str)
    check_texts(sitting, "former_names")
    if "game" in sitting:
        part(sitting, "game", str), part(sitting, "playing", bool)
    for card in part(sitting, "cards", list):
        _check_card(card)


def _check_card(card: Document) -> None:
    for name in ("id", "key", "shown", "topic", "prompt", "position"):
        part(card, name, str)
    for name in card.keys() & {"seed", "lap"}:
        with located("It is damaged"):
            whole_number(name, card[name], 0, SEED_LIMIT - 1)
    if "day" in card:
        try:
            date.fromisoformat(part(card, "day", str))
        except ValueError:
            raise SetupError(
                say("It is damaged: {value} is not a day.", value=quoted(card["day"]))
            ) from None
    for name in ("key", "shown", "prompt") if "was" in card else ():
        part(part(card, "was", dict), name, str)
    for form in (card, card.get("was", {})):
        part({"moves": 1} | form, "moves", int)
    for key in part(card, "choices", dict):
        part(card["choices"], key, str)
    for entry in part(card, "log", list):
        if part(entry, "do", str) not in ACTIONS:
            raise SetupError(
                say("It is damaged: {value} is not an action.", value=quoted(entry["do"]))
            )
        if entry["do"] == "answer" or "answer" in entry:
            part(entry, "answer", str), part({"after": ""} | entry, "after", str)


def check_texts(table: Document, name: str) -> None:
    for text in part(table, name, list):
        part({name: text}, name, str)


@contextmanager
def _in_question(number: int) -> Iterator[None]:
    """Like `located`, but the refusal can still be translated, for the gradebook."""
    try:
        yield
    except DominoError as error:
        fault = joined([say("Question {number}", number=number), error], ": ")
        raise type(error)(fault) from error.__cause__


def restored(
    stored: Document, deck: Deck | None, test: bool, own: Mapping[str, OwnTopic] = {}
) -> Sitting:
    """A stored sitting, marked afresh. Generated questions are rebuilt from their positions.

    Those of an author's functions are made again from their seeds, by the deck's or else by `own`.
    """
    work, own = [], deck.own_topics if deck else own
    for index, kept in enumerate(stored["cards"]):
        with _in_question(index + 1):
            if "seed" in kept:
                card = own_card(kept, own)
            elif deck and not deck.slots[index].recipe:
                card = deck.slots[index].card(0)
                if kept["log"] and isinstance(card, Puzzle) and len(card.solving_path) > 1:
                    card = _as_dealt(card, kept["position"])
            else:
                card = _rebuilt(kept["topic"], kept["position"], kept["key"])
            keys, guessed = choice_keys(kept, card)
        log = [
            Entry(do="answer", answer=keys[entry["answer"]])
            if entry.get("answer") in keys
            else entry
            for entry in kept["log"]
        ]
        work.append(CardProgress(card, test, log))
        work[-1].day, work[-1].guessed = kept.get("day", ""), guessed
        work[-1].was = earlier_form(kept, card)
    sitting = Sitting(work, stored["name"], stored["handed_in"])
    sitting.id, sitting.former_names = stored["id"], tuple(stored["former_names"])
    sitting.game, sitting.playing = stored.get("game", ""), stored.get("playing", False)
    return sitting


@lru_cache(maxsize=256)
def _as_dealt(puzzle: Puzzle, position: str) -> Puzzle:
    """Later moves depend on hidden tiles, which a position with no seed deals anew each time."""
    if position != asked(puzzle)["position"]:
        with suppress(DominoError):
            dealt = Match.from_record(position).round
            if shown_key(puzzle, dealt) == asked(puzzle)["shown"]:
                return puzzle.set_on(dealt)
    return puzzle


@until_games_change
@lru_cache(maxsize=4096)
def _rebuilt(topic: str, position: str, recipe: str) -> Card:
    if not topic:
        raise SetupError(
            say("It was written by a teacher, so marking it needs the quiz that was set.")
        )
    card = question_about(topic, Match.from_record(position).round)
    card.recipe = recipe
    return card
