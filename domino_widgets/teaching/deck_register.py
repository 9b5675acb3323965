"""The register of a lesson or quiz, whose sittings all have the deck's cards."""

from ..authoring.deck import Deck
from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook
from ..storage.documents import Document
from ..storage.save_file import file_for
from .identity import changed_function, deck_key, has_same_cards, own_title, with_notes_of
from .merging import joined
from .progress import checked, deck_document, restored
from .register import Register
from .sitting import CardProgress, Sitting

say = Phrasebook(__file__)


class DeckRegister(Register):
    _joined = staticmethod(joined)

    def __init__(self, deck: Deck, save: object = None) -> None:
        self._deck, game = deck, deck.rules.name if deck.rules else "my"
        path = None if save is None else file_for(save, game, deck.kind, deck_key(deck))
        super().__init__(deck_document(deck), deck.hand_in, path)

    def _restored(self, stored: Document) -> Sitting:
        return restored(stored, self._deck, self._deck.mode == "test")

    def _fresh(self, name: str) -> Sitting:
        test = self._deck.mode == "test"
        return Sitting([CardProgress(card, test) for card in self._deck.cards_for(name)], name)

    def _vetted(self, document: Document) -> Document:
        deck, document = self._deck, checked(document)
        title = quoted(document["title"])
        document["sittings"] = [with_notes_of(deck, each) for each in document["sittings"]]
        for stored in document["sittings"]:
            if change := changed_function(stored, deck):
                raise SetupError(change)
            settings = document["mode"], bool(stored["name"])
            if settings != (deck.mode, deck.hand_in) or not has_same_cards(stored, deck):
                raise SetupError(_other_cards(deck.kind, title))
            if own_title(document) != own_title(self._blank):
                raise SetupError(
                    say(
                        "It holds work on a different quiz, {title}, which has these questions. "
                        "To carry on with that work, give this quiz that title.",
                        title=title,
                    )
                )
        return document


def _other_cards(kind: str, title: str) -> str:
    if kind == "lesson":
        return say(
            "It holds work on a different lesson, {title}, "
            "whose questions or settings are not these.",
            title=title,
        )
    return say(
        "It holds work on a different quiz, {title}, whose questions or settings are not these.",
        title=title,
    )
