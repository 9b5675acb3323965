"""A replay as a page: every screen and every reply, compiled, so that it needs no Python."""

import json
import zlib
from base64 import b64encode
from typing import Any, TypedDict

from ..controllers.replay.guessing import Guess
from ..controllers.replay.screens import ReplayScreen, screen_at
from ..controllers.replay.study import Study
from ..controllers.screen import Notice, rewind_patches
from ..drawing.offered import offered_moves
from ..play.origin import lasting_record
from .multilingual import Languages, with_translations
from .page import Page, storage_key


class GuessTable(TypedDict):
    shown: ReplayScreen
    replies: dict[str, Notice]


class ReplayTable(TypedDict):
    """The last screen, and the patches that lead back from it through all the others."""

    last: ReplayScreen
    rewind: list[Any]
    guesses: list[GuessTable]


def replay_table(study: Study) -> ReplayTable:
    screens = [screen_at(study, place) for place in range(len(study.places))]
    guesses = [_guess_table(Guess(study, number)) for number in study.guesses]
    return ReplayTable(last=screens[-1], rewind=rewind_patches(screens), guesses=guesses)


def replay_page(study: Study, languages: Languages) -> Page:
    # Packed, it is a fraction of the size, and a glance at the page's source shows no answer.
    text = json.dumps(
        with_translations(languages, lambda: replay_table(study)), separators=(",", ":")
    )
    packed = b64encode(zlib.compress(text.encode())).decode()
    # Rewording a note keeps the reader's place.
    key = storage_key(["replay", lasting_record(study.match), list(study.guesses)])
    return Page(study.title, "replay", {"packed": packed}, key, languages=languages)


def _guess_table(guess: Guess) -> GuessTable:
    screen = guess.screen()
    scene = screen["scene"]
    piles = [str(pile["action"]["move"]) for pile in scene["piles"] if "action" in pile]
    replies = {move: guess.verdict(move) for move in (*offered_moves(scene), *piles)}
    return GuessTable(shown=screen, replies=replies)
