"""Practice as plain data, so that the same controller can run in a page under Pyodide."""

import base64
import io
import json
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from ...authoring.syllabus import Syllabus
from ...controllers.screen import Notice
from ...core.errors import SetupError
from ...core.languages import ENGLISH, language_in_force, speaking
from ...core.phrases import Phrasebook, said
from ...storage.documents import END
from ...work.saving import open_store
from .carried import packed_banks, packed_title, unpacked, unpacked_banks
from .controller import PracticeController
from .pages import welcome_page

say = Phrasebook(__file__)

_DAMAGED = say(
    "The practice that this browser kept could not be read, so you are starting afresh. "
    "The old work has been set aside, not deleted."
)


def describe(syllabus: Syllabus, libraries: str = "") -> str:
    """As text, because JavaScript would round a long seed.

    `libraries` is a zip of those that read files of their own, and so must be unpacked.
    """
    topics = {topic: dict(options) for topic, options in syllabus.topics.items()}
    packed = {"title": packed_title(syllabus.title), "banks": packed_banks(syllabus.banks)}
    described = vars(syllabus) | packed | {"topics": topics}
    return json.dumps(described | {"libraries": libraries}, default=int)


def opening_screen(syllabus: Syllabus) -> object:
    """It holds no question, which must wait for whatever the browser has kept.

    It is in the language in force.
    """
    controller = PracticeController(syllabus, open_store(syllabus, False))
    controller.language = language_in_force()
    blank = {
        "card": None,
        "signIn": "",
        "handIn": False,
        "number": 0,
        "sitting": "",
        "vouched": True,
    }
    practice = {"strip": "", "label": "", "page": said(welcome_page(controller.mastery))}
    screen = controller.screen()
    return {"header": screen["header"], "deck": {**screen["deck"], **blank, "practice": practice}}


class Hosted:
    """What a page's worker calls. The browser keeps the text of a save file, and tabs share it."""

    def __init__(self, setup: str) -> None:
        self._folder = tempfile.TemporaryDirectory()
        described = json.loads(setup)
        if libraries := described.pop("libraries"):
            zipfile.ZipFile(io.BytesIO(base64.b64decode(libraries))).extractall(self._folder.name)
            sys.path.append(self._folder.name)
        described["title"] = unpacked(described["title"])
        self._syllabus = Syllabus(**described | {"banks": unpacked_banks(described["banks"])})
        self._file = Path(self._folder.name, "practice.json")
        self._practice: PracticeController | None = None
        self._sent = ""

    def handle(self, request: str) -> str:
        """`request` has an action, perhaps a `language`, and the `saved` text if that is new.

        The reply has the screen and the text. That grows long, so where the request had none,
        its first `kept` letters are left out.
        """
        asked = json.loads(request)
        if "saved" in asked:
            self._file.write_bytes(asked["saved"].encode("utf-8", "replace"))
            self._sent = ""
        damaged = False
        try:
            practice = self._resumed()
        except SetupError:
            damaged = True
            self._file.write_bytes(b"")
            practice = self._resumed()
        if asked["action"]["type"] != "refresh":
            practice.handle(asked["action"])
        if damaged:
            practice.notice = Notice(tone="wrong", text=_DAMAGED)
        practice.language = asked.get("language", ENGLISH)
        with speaking(practice.language):
            warning = said(practice.store.trouble)
        start = self._sent.removesuffix(END)
        self._sent = self._file.read_text(encoding="utf-8")
        # JavaScript counts some other letters as two.
        kept = len(start) if start.isascii() and self._sent.startswith(start) else 0
        reply: dict[str, Any] = {
            "screen": practice.screen() | {"warning": warning},
            "kept": kept,
            "saved": self._sent[kept:],
            "damaged": damaged,
        }
        return json.dumps(reply)

    def _resumed(self) -> PracticeController:
        if self._practice:
            self._practice.catch_up()
        else:
            store = open_store(self._syllabus, self._file)
            self._practice = PracticeController(self._syllabus, store)
        return self._practice
