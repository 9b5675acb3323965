"""The record of a match: short text that a person can read and the engine can replay."""

import json
import re
from collections.abc import Iterator
from typing import Any

from ..core.errors import NotationError, SetupError, located, quoted
from ..core.round import Round
from ..core.seeds import Seed, settle_seed
from ..core.text import decode, tidy
from .dealing import position
from .round_by_round import RoundByRound

FORMAT = 1
_HEADING = "domino-widgets record"
_SWITCHES = {"true": True, "false": False}

_Section = dict[str, str]


class Recorder:
    """Writes the record of a match as it goes on, wording each finished round only once."""

    def __init__(self) -> None:
        self._texts_by_round = RoundByRound(_round_text)
        self._rounds: tuple[Round, ...] = ()
        self._record = ""

    def record(self, seed: Seed, rounds: tuple[Round, ...]) -> str:
        if rounds is not self._rounds:
            self._record = "".join([_header_text(seed, rounds[0]), *self._texts_by_round(rounds)])
            self._rounds = rounds
        return self._record


def _header_text(seed: Seed, first: Round) -> str:
    lines = [f"{_HEADING} {FORMAT}", f"game: {first.rules.name}"]
    lines += [f"{name}: {value}" for name, value in first.rules.stated_options.items()]
    lines.append(f"seed: {json.dumps(seed)}")
    return _text_of(lines)


def _round_text(number: int, played: Round) -> str:
    start = played.start
    lines = ["", f"round {number}", f"hands: {' | '.join(map(str, start.hands))}"]
    lines.append(f"boneyard: {start.boneyard}")
    lines += [f"{name}: {value}" for name, value in start.keywords.items()]
    lines.append(f"moves: {', '.join(str(event.move) for event in played.history)}")
    return _text_of(lines)


def _text_of(lines: list[str]) -> str:
    return "".join(line.rstrip() + "\n" for line in lines)


def read_record(record: object) -> tuple[Seed, Iterator[tuple[Round, list[str]]]]:
    """Its seed, and each round as it was dealt, with its moves."""
    if not isinstance(record, str | bytes):
        raise NotationError(f"A record is text, not {quoted(record)}. Read the file first.")
    with located("The record cannot be read"):
        header, *rounds = _sections(decode(record))
        if not rounds:
            raise NotationError("It has no rounds. Was it cut short?")
        game, seed = _take(header, "game"), _read_seed(_take(header, "seed"))
    return seed, (_round(game, header, section, n) for n, section in enumerate(rounds, 1))


def _round(game: str, header: _Section, section: _Section, number: int) -> tuple[Round, list[str]]:
    with located(f"Round {number} of the record"):
        moves = _take(section, "moves")
        written = re.split(r",(?![^\[(]{0,4}[\])])", moves) if moves else []
        return _read_start(game, header, section), [move.strip() for move in written]


def _sections(text: str) -> list[_Section]:
    """The header's fields, then each round's."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line and not line.startswith("#")]
    heading = re.fullmatch(rf"{_HEADING} ([0-9]{{1,6}})", tidy(lines[0][1])) if lines else None
    if not heading:
        raise NotationError(f"Its first line should be '{_HEADING} {FORMAT}'.")
    if int(heading[1]) != FORMAT:
        raise SetupError(
            f"It is in format {heading[1]}, and this release reads format {FORMAT}. "
            "Upgrade domino-widgets."
        )
    sections: list[_Section] = [{}]
    for number, line in lines[1:]:
        name, colon, value = line.partition(":")
        name = tidy(name)
        if name == f"round {len(sections)}" and not value:
            sections.append({})
        elif not colon:
            expected = f"'name: value' or 'round {len(sections)}'"
            raise NotationError(f"Line {number} should be {expected}, not {quoted(line)}.")
        elif name in sections[-1]:
            raise NotationError(f"Line {number} gives {quoted(name)} a second time.")
        else:
            sections[-1][name] = value.strip()
    return sections


def _take(section: _Section, name: str) -> str:
    if name not in section:
        raise NotationError(f"The line '{name}:' is missing.")
    return section.pop(name)


def _read_seed(text: str) -> Seed:
    try:
        if re.fullmatch(r'-?[0-9]+|".*"', text):
            return settle_seed(json.loads(text))
    except ValueError:
        pass
    raise NotationError(f"The seed should be a number or quoted text, not {quoted(text)}.")


def _read_start(game: str, header: _Section, section: _Section) -> Round:
    hands = re.split(r"(?<!\S)\|(?!\S)", _take(section, "hands"))
    boneyard = _take(section, "boneyard")
    for name in (*header, *section):
        if name in ("game", "seed", "hands", "boneyard") or (name in header and name in section):
            raise NotationError(f"The line '{name}:' is out of place.")
    options: dict[str, Any] = {
        name: int(value)
        if re.fullmatch("[0-9]{1,9}", value)
        else _SWITCHES.get(value.lower(), value)
        for name, value in (header | section).items()
    }
    return position(game, hands=hands, boneyard=boneyard, **options)
