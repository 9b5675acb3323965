"""How much is read. Each limit is far above what a school brings."""

from typing import Literal

from ..core.errors import SetupError
from ..core.phrases import Phrasebook, joined

say = Phrasebook(__file__)

# Of a file that holds one piece of work at most, and is not a save.
MAX_BYTES = 5_000_000
MAX_FILES = 20_000
MAX_UNPACKED_BYTES = 500_000_000
MAX_PASTED_BYTES = 200_000_000
MAX_TABLE_BYTES = 50_000_000
MAX_CELLS = 5_000_000
MAX_DEPTH = 5


class TooMuch(SetupError):
    """A folder, zip, mailbox or table is past a limit, so none of it is marked."""


def check_count(count: int, things: Literal["files", "rows", "messages", "pasted texts"]) -> None:
    if count > MAX_FILES:
        most = f"{MAX_FILES:,}"
        faults = {
            "files": say("It holds more than {most} files.", most=most),
            "rows": say("It holds more than {most} rows.", most=most),
            "messages": say("It holds more than {most} messages.", most=most),
            "pasted texts": say("It holds more than {most} pasted texts.", most=most),
        }
        raise TooMuch(joined([faults[things], say("Is it the right one?")]))


def check_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise TooMuch(
            say(
                "It has more than {most} cells. Delete the unused ones.",
                most=format(MAX_CELLS, ","),
            )
        )


def check_unpacked(size: int, limit: int) -> None:
    if size > limit:
        raise TooMuch(
            say(
                "It unpacks to more than {limit} bytes. Mark it in smaller parts.",
                limit=format(limit, ","),
            )
        )


class Allowance:
    """What has come out of one file so far, through every layer of packing."""

    def __init__(self) -> None:
        self._files = self._unpacked = self._texts = self._pasted = 0

    def spend_on_file(self, size: int) -> None:
        self._files += 1
        self._unpacked += size
        self.check()

    def spend_on_pasted(self, size: int) -> None:
        self._texts += 1
        self._pasted += size
        self.check()

    def check(self) -> None:
        check_count(self._files, "files")
        check_count(self._texts, "pasted texts")
        check_unpacked(self._unpacked, MAX_UNPACKED_BYTES)
        check_unpacked(self._pasted, MAX_PASTED_BYTES)
