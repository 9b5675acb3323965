"""A match and all that an author has added to it, checked."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from ...bots.named import MAX_NAME_LENGTH
from ...cards.prose import plain_title, text_of, to_html, with_warnings
from ...core.errors import SetupError, located, quoted, switch, whole_number
from ...core.phrases import Phrasebook
from ...drawing.view import seat_names
from ...play.match import Match
from ..seating import shown_name
from .places import places_in

say = Phrasebook(__file__)


class Study:
    """`notes` and `guesses` hold HTML by move number. `seat` is at the near side of the table."""

    def __init__(
        self,
        match: Match,
        *,
        notes: object,
        guess: object,
        seat: int,
        open_hands: bool,
        names: object,
        title: object,
    ) -> None:
        rules = match.rules
        self.match, self.places = match, places_in(match)
        self.length = self.places[-1].moves
        # A move's number leads to the table after it, and 0 to the first deal.
        self.place_of = {0: 0} | {p.moves: n for n, p in enumerate(self.places) if not p.is_deal}
        # For each round, the places of its deal and of its last move.
        deals = [n for n, place in enumerate(self.places) if place.is_deal]
        self.spans = [(deal, later - 1) for deal, later in pairwise([*deals, len(self.places)])]
        self.seat = rules.checked_seat("seat", seat)
        self.open_hands = switch("open_hands", open_hands)
        self.names = _names(match, names)
        title = say("{game} replay", game=rules.title) if title is None else title
        self.title = plain_title(text_of("title", title, required=True))
        self.notes = self._notes(notes)
        self.noted_places = [self.place_of[number] for number in self.notes]
        self.guesses = self._guesses(guess)

    def mover(self, number: int) -> int:
        return self.places[self.place_of[number]].match.round.history[-1].seat

    def _notes(self, notes: object) -> dict[int, str]:
        if notes is None:
            return {}
        if not isinstance(notes, Mapping):
            raise SetupError(
                f'notes gives moves their text, like {{2: "Why not 5-5?"}}, not {quoted(notes)}.'
            )
        return {n: html for n, html in self._texts("note", notes.items(), 0).items() if html}

    def _guesses(self, guess: object) -> dict[int, str]:
        asked: Iterable[tuple[object, object]]
        if isinstance(guess, Mapping):
            asked = guess.items()
        elif isinstance(guess, Iterable) and not isinstance(guess, str | bytes):
            asked = ((number, "") for number in guess)
        else:
            asked = [] if guess is None else [(guess, "")]
        guesses = self._texts("guess", asked, 1)
        for number in guesses:
            if not self.open_hands and self.mover(number) != self.seat:
                raise SetupError(
                    f"Move {number} cannot be guessed: it is made by seat {self.mover(number)}, "
                    f"and only the hand of seat {self.seat} is shown. "
                    "Choose another move, or give open_hands=True."
                )
        return guesses

    def _texts(
        self, what: str, texts: Iterable[tuple[object, object]], first: int
    ) -> dict[int, str]:
        found: dict[int, str] = {}
        for key, text in texts:
            # The keys of TOML and JSON are always text.
            written = int(key) if isinstance(key, str) and key.isdecimal() and len(key) < 9 else key
            try:
                number = whole_number("A move", written, first, self.length)
            except SetupError:
                raise SetupError(
                    f"There is a {what} on move {quoted(written)}, "
                    f"but the moves of this game go from 1 to {self.length}."
                ) from None
            if number in found:
                raise SetupError(f"Move {number} has more than one {what}.")
            with located(f"The {what} on move {number}"):
                found[number] = to_html(with_warnings(text_of("It", text)))
        return dict(sorted(found.items()))


def _names(match: Match, names: object) -> list[str]:
    players = match.rules.players
    if names is None:
        return seat_names(players)
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != players:
        raise SetupError(
            f"names is a list with a name for each of the {players} players, not {quoted(names)}."
        )
    tidied = [shown_name(text_of("Each of names", name, required=True)) for name in names]
    for name in tidied:
        if len(name) > MAX_NAME_LENGTH:
            raise SetupError(
                f"The name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters."
            )
        if tidied.count(name) > 1:
            raise SetupError(f"Two players are called {name!r}. Give each their own name.")
    return tidied
