"""The cards of an author's functions, packed for a page, which cannot run those functions.

They are pickled, so that every kind of card marks there as it does here. Only the page that holds
this package's own code ever reads them: no saved or handed-in work is unpickled.
"""

import base64
import io
import pickle
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from ...authoring.own_topics.topic import OwnTopic
from ...authoring.slots import position_text
from ...cards.card import Card
from ...cards.delimiters import OPENING
from ...core.errors import SetupError
from ...core.round import Round
from ...play.match import Match

Banks = Mapping[str, Sequence[Card]]

_IN_A_PAGE = ("domino_widgets", "builtins", "copyreg", "decimal", "fractions")


def packed_banks(banks: Banks) -> dict[str, str]:
    packed = {}
    for name, bank in banks.items():
        topic, data = bank[0].origin.topic, io.BytesIO()
        cards = {card.origin.seed: card.origin.original for card in bank}
        _Packer(data, name).dump((topic.title, topic.signature, cards))
        packed[name] = _as_text(data.getvalue())
    return packed


def packed_title(title: str) -> str:
    """As plain text it could no longer be said in another language."""
    return _as_text(pickle.dumps(title, protocol=4))


def _as_text(pickled: bytes) -> str:
    return base64.b64encode(zlib.compress(pickled)).decode()


def unpacked(text: str) -> Any:
    return pickle.loads(zlib.decompress(base64.b64decode(text)))


def may_hold_maths(banks: Banks) -> bool:
    """Whether any text could open a formula. Texts are shown joined, so another may close it."""
    packers = {name: _Packer(io.BytesIO(), name) for name in banks}
    for name, packer in packers.items():
        packer.dump([card.origin.original for card in banks[name]])
    return any(packer.met_maths for packer in packers.values())


def unpacked_banks(packed: Mapping[str, str]) -> Banks:
    banks = {}
    for name, text in packed.items():
        title, signature, cards = unpacked(text)
        topic = OwnTopic(cards.__getitem__, name)
        topic.title, topic.signature, topic.originals = title, signature, cards
        banks[name] = [topic.card(seed, topic.recipe) for seed in cards]
    return banks


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, topic: str) -> None:
        super().__init__(file, protocol=4)
        self._topic, self.met_maths = topic, False

    def persistent_id(self, value: Any) -> None:
        """The one hook that is shown every text, wherever a card keeps it."""
        self.met_maths |= isinstance(value, str) and bool(OPENING.search(value))

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, Round):
            return _round_from, (position_text(value),)
        kind = value if isinstance(value, type) else type(value)
        if kind.__module__.partition(".")[0] not in _IN_A_PAGE:
            raise SetupError(
                f"The cards of the topic {self._topic} hold a {kind.__name__}, which a practice "
                "page cannot carry. Return a plain dw.Question or dw.Puzzle."
            )
        return NotImplemented


def _round_from(record: str) -> Round:
    return Match.from_record(record).round
