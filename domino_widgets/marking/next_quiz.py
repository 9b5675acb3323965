"""Next week's quiz, as a file: new positions on the rules that a class missed."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..authoring.deck import make_quiz
from ..authoring.deck_file import FORMAT
from ..authoring.fingerprints import table_key
from ..authoring.own_topics.naming import HOW_TO_GIVE
from ..authoring.own_topics.topic import OwnTopic
from ..authoring.sources import MAX_CARDS
from ..authoring.syllabus import item_like, rule_titles
from ..authoring.toml_text import assignments
from ..cards.card import Card
from ..core.errors import SetupError, whole_number
from ..core.languages import ENGLISH, language_in_force
from ..core.phrases import Phrasebook, said
from ..core.seeds import Seed, settle_seed
from ..storage.documents import digest
from ..storage.files import read_file, write_file
from .rules_and_mistakes import rule_of

say = Phrasebook(__file__)


class Missed(NamedTuple):
    # For each pupil, one card on each rule that they missed, unless practice has since taught it.
    cards: Sequence[tuple[str, Card]]
    any_in_practice: bool


def write_next_quiz(
    path: Path, found: Missed, count: object, title: object, seed: Seed | None
) -> Path:
    if path.suffix.lower() != ".toml":
        raise SetupError("This writes a quiz file, so end the name with .toml.")
    count = whole_number("count", count, 1, MAX_CARDS)
    missed = found.cards
    cards = {card.topic: card for _, card in reversed(missed) if card.topic}
    if not cards:
        raise SetupError(_why_no_quiz(found))
    pupils = Counter(card.topic for _, card in missed if card.topic)
    shares = _shared_out(count, pupils)
    items = [item_like(cards[topic]) | {"count": n} for topic, n in shares.items()]
    # Each week's positions must be new, and the same work must give the same quiz.
    usual_seed = digest(sorted(_shown(card) for _, card in missed))[:8]
    settings: dict[str, Any] = {
        "title": path.stem if title is None else title,
        "mode": "test",
        "hand_in": True,
        "seed": settle_seed(usual_seed if seed is None else seed),
    }
    make_quiz(items, **settings)  # refuses what could not be set
    language = language_in_force()
    spoken = {} if language == ENGLISH else {"language": language}
    lines = list(assignments({"format": FORMAT, **spoken, **settings}))
    if any(cards[topic].origin for topic in shares):
        lines += ["", "# Some of these topics are your own functions.", f"# {HOW_TO_GIVE}"]
    rules = rule_titles(shares, _functions_of(cards))
    for item, (topic, rule) in zip(items, rules.items(), strict=True):
        why = _comment(rule, pupils[topic])
        lines += ["", why, "[[question]]", *assignments(item | {"topic": topic})]
    unasked = rule_titles([topic for topic in pupils if topic not in shares], _functions_of(cards))
    lines += _left_out(
        say("These were missed too, but there was no room for them."),
        [(rule, pupils[topic]) for topic, rule in unasked.items()],
    )
    lines += _left_out(
        say("These questions of your own were missed too. Add new ones like them."),
        Counter(rule_of(card) for _, card in missed if not card.topic).most_common(),
    )
    return _write_new(path, "\n".join(lines) + "\n")


def _functions_of(cards: Mapping[str, Card]) -> dict[str, OwnTopic]:
    return {topic: card.origin.topic for topic, card in cards.items() if card.origin}


def _left_out(why: str, rules: Sequence[tuple[str, int]]) -> list[str]:
    return ["", _remark(why), *(_comment(*each) for each in rules)] if rules else []


def _shown(card: Card) -> str:
    return str(card.origin.shown) if card.origin else table_key(card, card.position)


def _why_no_quiz(missed: Missed) -> str:
    if missed.cards:
        return "Only questions of your own were missed, and new ones like them cannot be generated."
    if missed.any_in_practice:
        return (
            "Each rule that was missed in practice has since been learnt, "
            "so there is no quiz to make."
        )
    return "Nothing was missed in the work that was marked, so there is no quiz to make."


def _shared_out(count: int, pupils: Mapping[str, int]) -> Counter[str]:
    """Questions in proportion to the pupils who missed each topic, by the Sainte-Laguë method."""
    shares = Counter[str]()
    for _ in range(count):
        shares[max(pupils, key=lambda topic: pupils[topic] / (2 * shares[topic] + 1))] += 1
    return shares


def _comment(rule: str, pupils: int) -> str:
    return _remark(
        say.plural("Missed by {count}: {rule}", "Missed by {count}: {rule}", pupils, rule=rule)
    )


def _remark(text: str) -> str:
    return f"# {' '.join(''.join(filter(str.isprintable, said(text))).split())}"


def _write_new(path: Path, text: str) -> Path:
    if path.is_file() and read_file(path) != text.encode():
        raise SetupError(
            f"{path} holds another quiz, which you need for marking if it has been set. "
            "Name another file, or delete that one."
        )
    return write_file(path, text)
