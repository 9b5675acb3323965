"""`dw.diagram`: a tile, a hand or a position, as a cell's output or a file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from ..controllers.seating import people_in, seat_players
from ..core.errors import SetupError, located, quoted, switch
from ..core.languages import language_for, speaking
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..core.seen import Seen
from ..core.text import counted, printable
from ..core.tiles import Tile, Tiles, read_tiles
from ..drawing.compose import Staging, compose
from ..drawing.figure import Figure, Marking, scene_figure, tiles_figure
from ..drawing.picture import image_tag
from ..drawing.view import view_of
from ..play.dealing import Written
from ..play.match import Match
from ..storage.files import PathLike, path_of, write_file
from .typeset import described, typeset

say = Phrasebook(__file__)

MAX_TILES, MAX_NOTES = 200, 14
MAX_NAME, MAX_NOTE, MAX_ALT = 40, 300, 5000

# An SVG's pixel is three quarters of a point.
_TEMPLATE = """
#set document(title: data.alt)
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#image(bytes(data.svg), format: "svg", width: data.width * 0.75pt, alt: data.alt)
"""

_SeatChoice = int | Literal["turn"] | None


class Diagram:
    """A figure. `svg` is its text, and `alt` says in words what it shows.

    >>> dw.diagram("2-5").svg[:4]
    '<svg'
    """

    def __init__(self, figure: Figure, language: str) -> None:
        self._figure, self.language = figure, language

    @property
    def svg(self) -> str:
        return self._figure.svg

    @property
    def alt(self) -> str:
        return self._figure.alt

    def save(self, path: PathLike) -> Path:
        """Write an .svg file or, with the `figures` extra, a .png or a .pdf.

        >>> dw.diagram("2-5").save("tile.svg").name
        'tile.svg'
        """
        target = path_of("path", path)
        match target.suffix.lower():
            case ".svg":
                return write_file(target, self.svg)
            case ".png":
                png = typeset(_TEMPLATE, vars(self._figure), "png")
                return write_file(target, described(png, self.alt))
            case ".pdf":
                return write_file(target, typeset(_TEMPLATE, vars(self._figure), "pdf"))
        raise SetupError(f"A diagram is saved as .svg, .png or .pdf, not as {quoted(target.name)}.")

    def _repr_html_(self) -> str:
        """An image, since untrusted notebooks hide SVG."""
        with speaking(self.language):
            return image_tag(self.svg, self.alt)

    def __repr__(self) -> str:
        return f"<Diagram: {self.alt}>"


def diagram(
    what: object,
    *,
    seat: _SeatChoice = "turn",
    names: str | Sequence[str] | None = None,
    highlight: Tile | Written | None = None,
    notes: Mapping[Any, str] | None = None,
    paper: bool = False,
    open_hands: bool = False,
    sums: bool = True,
    alt: str | None = None,
    language: str | None = None,
) -> Diagram:
    """A figure of a tile, a hand, a round, what a seat sees, a match or a board.

    A position is drawn as `seat` sees it: by default the seat to play, and with None an onlooker.
    `notes` is like `{"2-5": "fits"}`. `paper` is black and white, for a photocopier. Without
    `sums`, counts and scores are left for the reader to work out. `language` is English, or a
    board's own, unless it is given.

    >>> print(dw.diagram("2-5 4-4", highlight="4-4").alt)
    2 domino tiles: 2 and 5; double 4. Highlighted: double 4.
    """
    language = language_for(what, language)
    with located("highlight"):
        lit = _tiles_in(() if highlight is None else highlight)
    marking = Marking(
        Tiles(dict.fromkeys(lit)),
        _notes_in({} if notes is None else notes),
        switch("paper", paper),
        None if alt is None else _words("alt", alt, MAX_ALT),
    )
    switch("open_hands", open_hands)
    switch("sums", sums)
    position = getattr(what, "match", what)
    if not isinstance(position, Round | Seen | Match):
        if seat != "turn" or open_hands:
            raise SetupError("seat and open_hands are for a position, and not for tiles alone.")
        (name,) = _names_in(names, 1) or [""]
        with speaking(language):
            return Diagram(tiles_figure(_loose_tiles(what), name, marking), language)
    called = _names_in(names, position.rules.players)
    viewers = list(range(position.rules.players))
    if position is not what:
        # A board: its names, and never a bot's hand unless that is asked for.
        players = seat_players(position.rules, getattr(what, "seats", None))
        called = called or [player.name for player in players]
        viewers = people_in(players)
    played = position.round if isinstance(position, Match) else position
    seen = _seen_from(played, seat, viewers)
    hands: Sequence[Tiles] = ()
    if open_hands:
        if isinstance(played, Seen):
            raise SetupError("What a seat sees has no other hands to open. Give the round itself.")
        hands = played.hands
    view, scores = view_of(seen, called, sums), tuple[int, ...]()
    if isinstance(position, Match):
        view.stopped, view.uncounted = position.is_over, position.uncounted
        scores = position.scores if sums else ()
    scene = compose(view, Staging(home=seen.seat or 0, scores=scores, open_hands=hands))
    with speaking(language):
        title = say("A position in {game}.", game=seen.rules.title)
        return Diagram(scene_figure(scene, title, marking), language)


def _seen_from(played: Round | Seen, seat: _SeatChoice, viewers: Sequence[int]) -> Seen:
    if isinstance(played, Seen):
        if seat not in ("turn", played.seat):
            raise SetupError(
                f"That is what one viewer sees, so seat cannot be {quoted(seat)}. "
                "Give the round itself."
            )
        return played
    if seat == "turn":
        return played.seen_by(played.turn if played.turn in viewers else min(viewers, default=None))
    return played.seen_by(seat)


def _loose_tiles(what: object) -> Tiles:
    if not isinstance(what, Tile | str | list | tuple | set | frozenset):
        raise SetupError(
            'A diagram shows tiles such as "2-5 6-6", a round, what a seat sees, a match or a '
            f"board, not {quoted(what)}."
        )
    return _tiles_in(what)


def _tiles_in(written: object) -> Tiles:
    if isinstance(written, Tile):
        return Tiles([written])
    too_many = SetupError(f"A diagram takes at most {MAX_TILES} tiles.")
    # Even a tile with brackets, spaces and a comma after it is under ten characters.
    if isinstance(written, str | Sequence) and len(written) > 10 * MAX_TILES:
        raise too_many
    tiles = read_tiles(written)
    if len(tiles) > MAX_TILES:
        raise too_many
    return Tiles(sorted(tiles)) if isinstance(written, set | frozenset) else tiles


def _notes_in(notes: object) -> dict[Tile, str]:
    if not isinstance(notes, Mapping):
        raise SetupError(f'notes is a dict like {{"2-5": "fits"}}, not {quoted(notes)}.')
    if len(notes) > MAX_NOTES:
        raise SetupError(f"A diagram takes at most {MAX_NOTES} notes, not {len(notes)}.")
    read: dict[Tile, str] = {}
    for written, text in notes.items():
        with located("notes"):
            tile = Tile.parse(written)
        if tile in read:
            raise SetupError(f"notes has two for {tile}. Join them into one.")
        read[tile] = _words(f"The note on {tile}", text, MAX_NOTE)
    return read


def _names_in(names: object, wanted: int) -> list[str]:
    if names is None:
        return []
    given = [names] if isinstance(names, str) else names
    if not isinstance(given, list | tuple) or len(given) != wanted:
        raise SetupError(
            f"names must list {counted(wanted, 'name')}, one for each hand, not {quoted(names)}."
        )
    return [" ".join(_words("A name", name, MAX_NAME).split()) for name in given]


def _words(what: str, text: object, most: int) -> str:
    if not isinstance(text, str) or not text.strip():
        raise SetupError(f"{what} must be some words in quotes, not {quoted(text)}.")
    if len(text) > most:
        raise SetupError(f"{what} may have at most {most} characters, not {len(text)}.")
    return printable(text.strip())
