"""What makes two cards, or two quizzes, the same. Saving, pages and marking all ask here.

Nothing counts that the learner cannot see, that this package words, or that is part of the key.
So the same work is still recognised after a reshuffle, a translation or a corrected answer.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from ..authoring.card_keys import shown_key, words_key
from ..authoring.deck import Deck
from ..authoring.own_topics.stored import own_card
from ..authoring.slots import Slot, is_note, position_text
from ..cards.card import Card
from ..cards.prose import as_plain
from ..core.errors import SetupError, quoted
from ..core.phrases import in_english
from ..play.match import Match
from ..storage.documents import Document
from . import format_1

# An item's id may follow it, up to the next option.
COURSE_SEED = "course"
_COURSES_SEED = rf" seed={COURSE_SEED}(?: .*?)??(?= \w+=|$)"
NOTES_PLACE = ["note"]
EARLIER_FORM = ("key", "shown", "prompt", "moves")


@lru_cache(maxsize=4096)
def asked(card: Card) -> Document:
    """A card as stored work describes it."""
    known: Document = {
        "id": card.id,
        "key": card.recipe or card.lesson_step or words_key(card),
        "shown": shown_key(card, card.position),
        "topic": card.topic,
        "prompt": in_english(as_plain(card.prompt, maths=False)),
        "choices": {key: in_english(text) for key, text in card.choice_labels.items()},
        "position": position_text(card.position),
    }
    if card.answered_by == "move" and not card.is_built_in:
        known["moves"] = len(card.solving_path)
    if origin := card.origin:
        known |= {"shown": origin.shown, "seed": origin.seed}
        known |= {"lap": origin.lap} if origin.lap else {}
    return known if card.has_mark else known | {"note": True}


def as_sat(stored: Document) -> Document:
    """A stored card as it was when it was answered, which may be before it was last saved."""
    was = stored.get("was", {})
    return stored | {name: was[name] for name in EARLIER_FORM if name in was}


def earlier_form(stored: Document, card: Card) -> Document:
    """What a card was, if it has been changed since the answers in its log."""
    answered = any(entry["do"] == "answer" for entry in stored["log"])
    # Format 1, which has nothing for `shown`, does not say.
    if not (answered and stored["shown"]):
        return {}
    then, now = as_sat(stored), asked(card)
    telling = ("key", "shown", "moves") if card.id else ("moves",)
    changed = any(then[name] != now.get(name) for name in telling if name in then)
    return {name: then[name] for name in EARLIER_FORM if name in then} if changed else {}


def with_notes_of(deck: Deck | None, stored: Document) -> Document:
    """A sitting with the deck's notes in place of its own, since they are no part of the work."""
    cards = stored["cards"]
    if not deck:
        return stored | {"cards": [card for card in cards if "note" not in card] or cards}
    notes = list(map(is_note, deck.slots))
    if notes != ["note" in card for card in cards]:
        questions = [card for card in cards if "note" not in card]
        if len(questions) != notes.count(False):
            return stored
        cards = [{"log": []} if note else questions.pop(0) for note in notes]
    return stored | {
        "cards": [
            asked(slot.card(0)) | {"log": card["log"]} if is_note(slot) else card
            for card, slot in zip(cards, deck.slots, strict=True)
        ]
    }


def which_question(stored: Document) -> tuple[str, object]:
    """Equal for two of a topic's cards that ask the same. A function's may have no position."""
    if "seed" in stored:
        return stored["topic"], (stored["seed"], stored.get("lap", 0))
    return stored["topic"], stored["position"]


def is_same_card(stored: Document, slot: Slot) -> bool:
    if slot.own_topic or "seed" in stored:
        return _has_recipe(stored, slot) and "seed" in stored and not _change_in(stored, slot)
    if slot.recipe:
        return _has_recipe(stored, slot)
    card = slot.card(0)
    ours = asked(card)
    if stored["id"] and card.id:
        return bool(stored["id"] == card.id)
    if card.lesson_step:
        return bool(stored["key"] == ours["key"])
    if stored["shown"]:
        return (stored["key"], stored["shown"]) == (ours["key"], ours["shown"])
    return bool(stored["key"] == format_1.key_of(card, stored["position"])) and (
        str(stored["position"]) == str(ours["position"])
        or shown_key(card, Match.from_record(stored["position"]).round) == ours["shown"]
    )


def _has_recipe(stored: Document, slot: Slot) -> bool:
    """A course's file seeds a quiz that is left to chance, which is still that quiz."""
    key: str = stored["key"]
    return slot.recipe == key or slot.recipe == re.sub(_COURSES_SEED, "", key)


def changed_function(stored: Document, deck: Deck) -> str:
    """Why one of the deck's functions no longer gives this sitting's cards, if one does not."""
    pairs = zip(stored["cards"], deck.slots, strict=False)
    changes = (_change_in(card, slot) for card, slot in pairs if _has_recipe(card, slot))
    return next(filter(None, changes), "")


def _change_in(stored: Document, slot: Slot) -> str:
    try:
        if "seed" in stored:
            own_card(stored, {topic.name: topic} if (topic := slot.own_topic) else {})
    except SetupError as error:
        return str(error)
    return ""


def is_reworded(stored: Document, slot: Slot) -> bool:
    """Whether only its id shows a card to be the same."""
    if topic := slot.own_topic:
        return bool(stored["shown"] != asked(own_card(stored, {topic.name: topic}))["shown"])
    return bool(stored["id"] and stored["key"] != asked(slot.card(0))["key"])


def has_other_table(stored: Document, slot: Slot) -> bool:
    """Whether a card that keeps its id now shows something else."""
    return bool(stored["id"] and stored["shown"] != asked(slot.card(0))["shown"])


def is_unverified(stored: Document, slot: Slot) -> bool:
    """Whether a card has marked tiles that its stored work, in format 1, says nothing of."""
    card = slot.card(0)
    return not (stored["shown"] or card.topic) and bool(card.viewpoint[2])


def has_same_cards(stored: Document, deck: Deck) -> bool:
    cards = stored["cards"]
    return len(cards) == len(deck.slots) and all(map(is_same_card, cards, deck.slots))


def own_title(document: Document) -> str:
    """The title that tells a quiz from one that is otherwise alike: only an author's does."""
    named = document["kind"] != "lesson" and document["own_title"]
    # Format 1 did not say who chose a title, so one that it could have made up tells nothing.
    named = named and not format_1.DEFAULT_TITLE.fullmatch(document["title"])
    return " ".join(document["title"].casefold().split()) if named else ""


def cards_key(stored: Document) -> tuple[object, ...]:
    """Equal for sittings with the same cards, as far as can be told without the quiz."""
    return tuple(card["key"] if "seed" in card else _card_key(card) for card in stored["cards"])


def _card_key(card: Document) -> object:
    # The formats digest a card's words differently, so its topic or prompt stands in.
    return card["id"] or (
        card["topic"] or card["prompt"] if _is_digest(card["key"]) else card["key"]
    )


def _is_digest(key: str) -> bool:
    return bool(re.fullmatch("[0-9a-f]+", key))


def deck_key(deck: Deck) -> list[object]:
    """Equal for two lessons or quizzes that may share a save file."""
    slots = [slot for slot in deck.slots if not is_note(slot)] or deck.slots
    cards = [slot.recipe or slot.card(0).id or card_in_a_page(slot.card(0)) for slot in slots]
    return [*settings_key(deck), cards, *(each.signature for each in deck.own_topics.values())]


def settings_key(deck: Deck) -> list[object]:
    heading = {"kind": deck.kind, "own_title": deck.own_title, "title": deck.title}
    return [deck.kind, deck.mode, deck.hand_in, own_title(heading)]


def card_in_a_page(card: Card) -> list[str]:
    """A page keeps answers but not questions, so what was shown must be the same too."""
    known = asked(card)
    return [card.lesson_step] if card.lesson_step else [card.id or known["key"], known["shown"]]


def cards_in_a_page(variants: Sequence[Sequence[Card]]) -> list[list[list[str]]]:
    """Among questions, a note only holds a place."""
    asks = any(card.has_mark for cards in variants for card in cards)
    return [
        [NOTES_PLACE if asks and not card.has_mark else card_in_a_page(card) for card in cards]
        for cards in variants
    ]


def choice_keys(stored: Document, card: Card) -> tuple[dict[str, str], bool]:
    """Today's key for each choice that was made, and whether their order had to decide."""
    then, now = stored["choices"], card.choice_labels
    by_text = {text: key for key, text in now.items()}
    for text in set(then.values()) - by_text.keys():
        alike = [key for key in now if _letters(now[key]) == _letters(text)]
        if len(alike) == 1 and [*map(_letters, then.values())].count(_letters(text)) == 1:
            by_text[text] = alike[0]
    # An author's text that is still offered is what was chosen, whatever its key is now.
    kept = {
        key: by_text[text] for key, text in then.items() if text in by_text and not card.games_topic
    }
    free = now.keys() - kept.values()
    found = {key: kept.get(key, key if key in free else None) for key in then}
    made = [entry["answer"] for entry in stored["log"] if entry.get("answer") in then]
    lost = [key for key in made if not found[key]]
    if lost and len(then) == len(now):
        new = [key for key in now if key not in found.values()]
        in_place = all(was in (None, key) for was, key in zip(found.values(), now, strict=True))
        if in_place or len(new) == 1:
            found |= zip([key for key in found if not found[key]], new, strict=False)
    for key in lost:
        if not found[key]:
            raise SetupError(
                f"It was answered with {quoted(then[key])}, which is no longer a choice."
            )
    return {key: str(found[key]) for key in made}, bool(lost or stored.get("guessed"))


def _letters(text: str) -> str:
    """A choice whose capitals or full stop were put right is still that choice."""
    return text.casefold().rstrip(".!")
