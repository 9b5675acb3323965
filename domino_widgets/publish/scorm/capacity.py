"""How much of `suspend_data` a package must be sure of. A browser test holds it to these sums."""

from collections.abc import Sequence
from math import ceil

from ...authoring.names import MAX_NAME_LENGTH
from ...cards.answers import TilesForm
from ...cards.card import Card
from ...cards.questions import Question
from ...core.errors import SetupError
from ..card_table import CardTable

LIMIT = 4096
# The version, the serial, an earlier score, the checksum, and a name of four-byte letters.
_HEAD = 21 + ceil(MAX_NAME_LENGTH * 4 * 4 / 3)
# Two keys, the time, and the marks.
_ITEM = 32
# Its key, its id or recipe, a letter for how it stands, and a comma.
_CARD = 10
_CHOICE, _WHOLE_NUMBER, _ANY_NUMBER = 5, 7, 40


def room_for(card: Card, table: CardTable, any_answer: bool) -> int:
    """For the answers that decide a mark: the longest possible, or else as long as the solution."""
    if not card.has_mark:
        return 0
    longest = _CHOICE
    if card.replies:
        longest = 3 * _CHOICE
    elif any(key != text for key, text in table.get("labels", {}).items()):
        longest = 2 * _CHOICE
    elif card.answered_by == "number":
        longest = _ANY_NUMBER if "bands" in table and any_answer else _WHOLE_NUMBER
    elif isinstance(card, Question) and isinstance(card.form, TilesForm):
        longest = len(str(card.form.hand)) + len("none")
    return _CARD + len(card.solving_path) * (2 + longest)


def check_room(rooms: Sequence[int]) -> None:
    """`rooms` has what each item's cards need."""
    needed = _HEAD + sum(_ITEM + room for room in rooms)
    if needed > LIMIT:
        raise SetupError(
            f"A pupil's answers could take {needed:,} characters, and SCORM 1.2 keeps at most "
            f"{LIMIT:,}. Split this into {ceil(needed / LIMIT)} or more packages."
        )
