"""A board's controller that keeps its games in a file."""

from collections.abc import Sequence
from pathlib import Path

from ..bots.named import LEVELS
from ..controllers.board import Aids
from ..controllers.seating import Player, level_of, with_opponents
from ..controllers.set_board import SetBoard
from ..play.match import Match
from .saved_games import SavedGames


class SavedBoard(SetBoard):
    """It resumes the latest game that these people began as `first` does."""

    save_error = ""

    def __init__(
        self, first: Match, players: Sequence[Player], aids: Aids, start: Match | None, path: object
    ) -> None:
        self.games = SavedGames(path, first, players)
        resumed = self.games.resume()
        match, level = resumed or (first, "")
        if level_of(players) and level in LEVELS:
            players = with_opponents(players, level)
        super().__init__(match, players, aids, start)
        self.first, self.chosen_level = first, level
        self._untouched = None if resumed else (self.record, level)

    @property
    def save_path(self) -> Path:
        return self.games.path

    def save(self) -> None:
        record, level = self.record, self.chosen_level
        if (record, level) != self._untouched:
            self._untouched = None
            self.save_error = self.games.keep(self.match, record, level, undone=self.undone)
