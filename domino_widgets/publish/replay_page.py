"""A replay as a page: every screen and every reply, compiled, so that it needs no Python."""

import json
from typing import TypedDict

from ..controllers.replay.guessing import Guess
from ..controllers.replay.screens import ReplayScreen, screen_at
from ..controllers.replay.study import Study
from ..controllers.screen import Notice, rewind_patches
from ..drawing.offered import offered_moves
from ..play.origin import lasting_record
from ..progress_bar import Progress
from .multilingual import Languages, with_translations
from .page import Page, packed, storage_key


class GuessTable(TypedDict):
    shown: ReplayScreen
    replies: dict[str, Notice]


class ReplayTable(TypedDict):
    last: ReplayScreen
    guesses: list[GuessTable]


def replay_page(study: Study, languages: Languages) -> Page:
    """Its data has a line for the table, and then one for each round, the last round first."""
    last = len(study.places) - 1

    def table() -> ReplayTable:
        guesses = [_guess_table(Guess(study, number)) for number in study.guesses]
        return ReplayTable(last=screen_at(study, last), guesses=guesses)

    def round_line(span: tuple[int, int]) -> str:
        """The patches that lead back to its deal. Only one round's screens are ever in hand."""
        deal, end = span
        screens = [screen_at(study, place) for place in range(deal, min(end + 1, last) + 1)]
        rewind = rewind_patches(screens)
        return _line(with_translations(languages, lambda: {"rewind": rewind}))

    lines = [_line(with_translations(languages, table))]
    with Progress(len(study.spans)) as bar:
        lines += map(round_line, bar.over(reversed(study.spans)))
    data = {"packed": packed("\n".join(lines))}
    # Rewording a note keeps the reader's place.
    key = storage_key(["replay", lasting_record(study.match), list(study.guesses)])
    return Page(study.title, "replay", data, key, languages=languages)


def _line(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _guess_table(guess: Guess) -> GuessTable:
    screen = guess.screen()
    scene = screen["scene"]
    piles = [str(pile["action"]["move"]) for pile in scene["piles"] if "action" in pile]
    replies = {move: guess.verdict(move) for move in (*offered_moves(scene), *piles)}
    return GuessTable(shown=screen, replies=replies)
