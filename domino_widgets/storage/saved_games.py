"""A board's progress file: every game played on it, the latest last."""

import secrets

from ..core.errors import SetupError
from ..play.match import Match
from .documents import Document, new_document, part
from .save_file import SaveFile


class SavedGames:
    def __init__(self, path: object, setup: str) -> None:
        """`setup` names the rules and any seed, so that another board's file is refused."""
        self.file = SaveFile(path, new_document("board", setup=setup, games=[]), lambda: None)
        self._setup = setup
        self._game: Document | None = None
        self._start: object = None

    def resume(self) -> Match | None:
        with self.file.opening() as document:
            if not (games := self._games(document)):
                return None
            match = Match.from_record(games[-1]["record"])
        self._game, self._start = games[-1], _start_of(match)
        return match

    def keep(self, match: Match) -> None:
        if self._game and self._game["record"] == match.record and not self.file.trouble:
            return
        game = {"id": secrets.token_hex(4), "record": match.record}

        def change(document: Document) -> None:
            games = self._games(document)
            # If another widget has played on from our game, ours is kept beside it.
            if self._game in games and self._start == _start_of(match):
                games.remove(self._game)
            games.append(game)

        if self.file.update(change):
            self._game, self._start = game, _start_of(match)

    def _games(self, document: Document) -> list[Document]:
        if part(document, "setup", str) != self._setup:
            raise SetupError(f"It holds games on another board ({document['setup']}).")
        games = part(document, "games", list)
        for game in games:
            part(game, "record", str)
        return games


def _start_of(match: Match) -> object:
    return match.seed, match.rounds[0]._start
