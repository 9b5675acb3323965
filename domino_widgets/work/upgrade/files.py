"""Saves and hand-ins of formats 1 and 2, which held each card with its log, as format 3.

Every copy of a sitting must come to the same events, so nothing here is left to chance.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from ...authoring.deck import Deck
from ...authoring.fingerprints import fingerprint, short_name
from ...authoring.names import pupil_key
from ...authoring.own_topics.topic import OwnTopic
from ...authoring.recipes import plain_recipe
from ...core.errors import DominoError, SetupError
from ...core.phrases import Phrasebook
from ...registry import built_in
from ...storage.documents import LATEST_VERSION, Document, digest, part
from ..events import Asked, encode
from ..heading import texts_in
from ..questions import made_again
from .identity import is_same_card

say = Phrasebook(__file__)

_TITLES_OF_FORMAT_1 = re.compile("Quiz|(Draw|Spinners|Pinochle|Block|All Fives) quiz")
_NO_RECIPE = re.compile(r"[0-9a-f]+|\S+ step [0-9]+( .*)?")
_Own = Mapping[str, OwnTopic]


def upgraded(document: Document, source: str, deck: Deck | None, own: _Own) -> Document:
    sittings, title = part(document, "sittings", list), part(document, "title", str)
    is_receipt = document.get("receipt")
    if document["version"] == 1:
        sittings = [_from_format_1(each, source) for each in sittings]
        document = document | {"own_title": True}
        is_receipt = len(sittings) == 1 and sittings[0].get("handed_in")
    only_copies, cleared = (texts_in({n: []} | document, n) for n in ("only_copies", "cleared"))
    events = [{"type": "Cleared", "sitting": each, "id": "cleared", "order": 0} for each in cleared]
    for sitting in sittings:
        id = part(sitting, "id", str)
        copied = not (document.get("receipt") or id in only_copies)
        made = _events_of(sitting, deck, own, copied)
        events += [event | {"sitting": id, "order": order} for order, event in enumerate(made)]
    named = document["kind"] != "lesson" and not _TITLES_OF_FORMAT_1.fullmatch(title)
    return document | {
        "version": LATEST_VERSION,
        "own_title": part(document, "own_title", bool) and named,
        "hand_in": any(each["name"] for each in sittings)
        if sittings
        else bool(deck and deck.hand_in),
        "receipt": bool(is_receipt),
        "events": events,
    }


def _from_format_1(sitting: Document, source: str) -> Document:
    """A choice was stored as its English text. A topic's key for it is that text in lower case."""
    cards = []
    for card in part(sitting, "cards", list):
        log, texts = part(card, "log", list), card.get("choices")
        if part(card, "topic", str) and texts:
            log = [
                e | {"answer": part(e, "answer", str).lower()} if _is_answer(e) else e for e in log
            ]
        cards.append(card | {"id": "", "shown": "", "choices": {}, "log": log})
    # It had no ids. Nameless work is told from a classmate's only by where it is.
    known = [pupil_key(part(sitting, "name", str)) or source]
    known += [part(card, "position", str) for card in cards]
    return {"id": digest(*known), **sitting, "former_names": [], "cards": cards}


def _is_answer(entry: Document) -> bool:
    return part(entry, "do", str) == "answer"


def _events_of(sitting: Document, deck: Deck | None, own: _Own, copied: bool) -> Iterator[Document]:
    """upgrade.js gives a page's events these same ids."""
    if not part(sitting, "cards", list):
        raise SetupError(say("It is damaged: it holds no questions."))
    for number, name in enumerate([*texts_in(sitting, "former_names"), part(sitting, "name", str)]):
        yield {"type": "Named", "id": f"name {number} {name}", "name": name}
    taken: dict[str, int] = {}
    for card in sitting["cards"]:
        part(card, "log", list)
    for number, card in enumerate(card for card in sitting["cards"] if "note" not in card):
        asked = _asked(card, deck, own)
        taken[asked["card"]] = copy = taken.get(asked["card"], -1) + 1
        asked["card"] += f"~{copy}" if copy else ""
        yield asked | {"id": f"{number}"}
        for place, event in enumerate(_log_of(card)):
            what = event.get("answer", event.get("action"))
            yield event | {"id": f"{number} {place} {what}", "card": asked["card"]}
    if "game" in sitting:
        game = {"more": part(sitting, "game", str), "on_screen": part(sitting, "playing", bool)}
        yield {"type": "Played", "id": f"game {digest(game)}", **game}
    if time := part(sitting, "handed_in", str):
        yield {"type": "HandedIn", "id": f"in {time}", "time": time}
        yield from [{"type": "Copied", "id": "copied"}] * copied


def _asked(card: Document, deck: Deck | None, own: _Own) -> Document:
    """A card that was edited after it was answered says in `was` what it was then."""
    then = card | (part(card, "was", dict) if "was" in card else {})
    for name in ("id", "key", "shown", "topic", "prompt", "position"):
        part(then, name, str)
    is_generated = then["topic"] and not _NO_RECIPE.fullmatch(then["key"])
    recipe = plain_recipe(then["key"]) if is_generated else ""
    asked = Asked("", then["id"], then["prompt"], then["topic"], recipe, then["position"])
    if "seed" in card:
        seed, lap = part(card, "seed", int), part({"lap": 0} | card, "lap", int)
        asked = replace(asked, seed=seed, lap=lap, card_id=then["id"] and f"{then['id']} {seed}")
    if deck and not recipe:
        return encode(_among_fixed(asked, then, deck))
    return encode(replace(asked, card=_fingerprint_made_again(asked, then, own)))


def _among_fixed(asked: Asked, then: Document, deck: Deck) -> Asked:
    """It takes today's fingerprint if it is unchanged, as far as its format could tell."""
    for card in (slot.card(0) for slot in deck.slots if not slot.recipe):
        if card.has_mark and is_same_card(then, card):
            unverified = not (then["shown"] or card.topic) and bool(card.viewpoint[2])
            return replace(asked, card=fingerprint(card), unverified=unverified)
    moves = [then["moves"]] if then.get("moves", 1) != 1 else []
    return replace(asked, card=short_name(then["key"], then["shown"], *moves))


def _fingerprint_made_again(asked: Asked, then: Document, own: _Own) -> str:
    if (
        asked.seed < 0
        and then["shown"]
        and asked.recipe
        and built_in(asked.topic.partition("/")[0])
    ):
        return short_name(digest(asked.topic), then["shown"])
    # Any fault is told when the sitting is laid out, and so stays with its pupil.
    with suppress(DominoError):
        card = made_again(asked, own)
        if not card.origin or card.origin.shown == then["shown"]:
            return fingerprint(card)
    return short_name(then["key"], then["shown"])


def _log_of(card: Document) -> Iterator[Document]:
    labels = {} if "/" in card["topic"] else part(card, "choices", dict)
    day = {"day": card["day"]} if "day" in card else {}
    log = card["log"]
    for place, entry in enumerate(log):
        if not _is_answer(entry):
            yield {"type": "Acted", "action": entry["do"], **day}
            continue
        answer = part(entry, "answer", str)
        event = {"type": "Answered", "answer": answer, "label": labels.get(answer, ""), **day}
        if "after" in entry:
            event["after"] = entry["after"]
            following = log[place + 1] if place + 1 < len(log) else {}
            if isinstance(following, dict) and "after" in following:
                event["led_to"] = following["after"]
        yield event
