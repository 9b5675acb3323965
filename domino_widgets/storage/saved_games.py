"""A board's progress file: every game played on it, the latest last."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ..controllers.seating import Player, level_of
from ..core.errors import DominoError, SetupError
from ..core.phrases import Phrasebook
from ..core.rules import Rules
from ..core.text import MAX_FILE_BYTES
from ..play.match import Match, has_a_result
from ..play.origin import Origin
from .documents import FORMAT, MAX_WORK_BYTES, Document, part, read_document, write_document
from .files import read_file, write_whole
from .save_place import SavePlace, check_kind, file_for

say = Phrasebook(__file__)

# Version 3 changed only the files of lessons, quizzes and practice.
_HEADING: Document = {"format": FORMAT, "version": 2, "kind": "board"}
# Version 1 kept one start to a file, and ended its setup with any seed.
_SEED_MARK = " seed="
_TOO_LONG = say(
    "This match is too long to save any further: a record holds {limit} characters. "
    "It would resume from where it reached that. A new game will be saved as usual.",
    limit=f"{MAX_FILE_BYTES:,}",
)


@dataclass(eq=False)
class _Game:
    """One line of play. `entry` is how it stood in the file when we last wrote or read it."""

    match: Match
    record: str = ""
    level: str = ""
    entry: Document | None = None


class SavedGames:
    """The games that one board keeps in a file, which other boards of that game may share."""

    def __init__(self, path: object, start: Match, players: Sequence[Player]) -> None:
        """`start` and `players` are as the board's author set them."""
        self._setup, self._origin = _setup_of(start.rules), Origin(start)
        self._given_level = level_of(players)
        self._people = [each.name.casefold() if each.strategy is None else None for each in players]
        self._blank: Document = _HEADING | {"setup": self._setup, "games": []}
        file = file_for(path, start.rules.name, "board", self._setup)
        self._place = SavePlace(file, self._write_unsaved)
        # The file as it was last read or written, which need not be parsed again.
        self._data, self._document = b"", self._blank
        self._current: _Game | None = None
        self._unsaved: list[_Game] = []

    @property
    def path(self) -> Path:
        return self._place.path

    @property
    def have_a_whole_round(self) -> bool:
        with suppress(DominoError):
            games = self._document["games"]
            return any(has_a_result(_first_round_of(each["record"])) for each in games)
        return False

    def resume(self) -> tuple[Match, str] | None:
        """These people's latest game from this start, and any level that they chose."""
        with self._place.opening():
            if (entry := self._latest(self._read())) is None:
                return None
            match = Match.from_record(entry["record"])
        level = self._chosen_level(entry)
        self._current = _Game(match, entry["record"], level, entry)
        return match, level

    def keep(self, match: Match, record: str, level: str, *, undone: bool) -> str:
        """Save `match`, and say what went wrong if anything did.

        It takes the place of the last one only if it goes on from that, or moves were `undone`.
        """
        game = self._current
        if not game or not (
            match.continues(game.match) or (undone and game.match.continues(match))
        ):
            game = self._current = _Game(match)
        game.match = match
        too_long = len(record) > MAX_FILE_BYTES
        if not too_long and (record, level) != (game.record, game.level):
            game.record, game.level = record, level
            if game not in self._unsaved:
                self._unsaved.append(game)
        self._write_unsaved()
        return self._place.trouble or (_TOO_LONG if too_long else "")

    def _write_unsaved(self) -> None:
        if not self._unsaved:
            return
        with self._place.in_use(), self._place.locked():
            document = self._read() | _HEADING
            entries = document["games"] = list(document["games"])
            written = {game: self._entry_for(game) for game in self._unsaved}
            for game, entry in written.items():
                # If another widget has played on from our entry, ours goes beside theirs.
                if game.entry and game.entry in entries:
                    # One that does not say whose it is stays, for whoever did play it.
                    if "people" in game.entry:
                        entries.remove(game.entry)
                    if "start" not in game.entry:
                        # More than one start may fit it, and none takes it from the others.
                        del entry["start"]
                entries.append(entry)
            data = write_document(document)
            write_whole(self._place.path, data)
            self._data, self._document, self._unsaved = data, document, []
            for game, entry in written.items():
                game.entry = entry

    def _read(self) -> Document:
        path = self._place.path
        data = read_file(path, MAX_WORK_BYTES) if path.exists() else b""
        if data != self._data:
            self._document = self._checked(read_document(data)) if data.strip() else self._blank
            self._data = data
        return self._document

    def _entry_for(self, game: _Game) -> Document:
        # The id tells our entry from another widget's that has the same moves.
        entry: Document = {"id": secrets.token_hex(4), "start": self._origin.key}
        entry["people"] = self._people
        if game.level:
            entry["level"] = {"given": self._given_level, "chosen": game.level}
        return entry | {"record": game.record}

    def _chosen_level(self, entry: Document) -> str:
        """A choice lapses when the author gives the board other bots."""
        match entry.get("level"):
            case {"given": self._given_level, "chosen": str(chosen)}:
                return chosen
        return ""

    def _latest(self, document: Document) -> Document | None:
        entries: list[Document] = document["games"]
        ours = [
            each
            for each in entries
            if each.get("start", self._origin.key) == self._origin.key
            and each.get("people", self._people) == self._people
        ]
        if ours and "start" not in ours[-1] and not self._began(ours, document["setup"]):
            ours = [each for each in ours if "start" in each]
        return ours[-1] if ours else None

    def _began(self, entries: list[Document], setup: str) -> bool:
        """Whether the games with no note of their start are ours: one of them was dealt from it."""
        if _SEED_MARK in setup and not self._origin.has_seed:
            return False
        *earlier, latest = (each["record"] for each in entries if "start" not in each)
        for record in earlier:
            with suppress(DominoError):
                if self._origin.could_deal(_first_round_of(record)):
                    return True
        return self._origin.could_deal(_first_round_of(latest))

    def _checked(self, document: Document) -> Document:
        check_kind(document, "board")
        if part(document, "setup", str).partition(_SEED_MARK)[0] != self._setup:
            raise SetupError(
                say("It holds games on another board ({setup}).", setup=document["setup"])
            )
        for entry in part(document, "games", list):
            part(entry, "record", str)
        return document


def _setup_of(rules: Rules) -> str:
    """The game and its unusual options. A file of any other is refused."""
    words = [f"{name}={value}" for name, value in rules.unusual_options().items()]
    return " ".join([rules.name, *words])


def _first_round_of(record: str) -> Match:
    return Match.from_record(record.partition("\nround 2\n")[0])
