"""What a game must say about itself to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from ..core.move_words import in_words
from ..core.moves import DRAW, PASS, Move
from ..core.phrases import Phrasebook, joined
from ..core.seen import Seen
from ..core.sums import Term, WorkedSum
from ..core.text import listed
from ..core.tiles import Tile
from ..registry import game_of
from .scene import Button, Figure, Outcome, Picking, Piece, Pile, Sum, Table, move_action, piece
from .sketch import Sketch

say = Phrasebook(__file__)
YOU = say("You")
BOT = say("Bot")
BUTTON_LABELS = {
    DRAW: say.about("a button", "Draw"),
    PASS: say.about("a button", "Pass"),
}


class View(ABC):
    """One game's table and words, made from nothing but what one seat sees.

    Unless it `reveals`, it leaves the counting of a finished round to the learner.

    >>> from domino_widgets.gamekit.line.view import LineView
    >>> seen = dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2"]).seen_by(0)
    >>> print(LineView(seen, ["Ana", "Luis"]).goal())
    First to 100
    """

    # How its table is set up in the editor.
    sketch: ClassVar[type[Sketch]] = Sketch
    # Whether a player may put their hand in an order of their own, as a plan.
    arranges: ClassVar[bool] = False

    def __init__(self, seen: Seen, names: Sequence[str], reveals: bool = True) -> None:
        self.seen = seen
        self.names = names
        self.reveals = reveals
        # Set when the match has ended, even if this round has not.
        self.stopped = False
        # The awards of this round that the match did not count.
        self.uncounted: Sequence[WorkedSum] = ()
        # Whether a long line may have its middle folded away, and how many moves go untold.
        self.folds, self.untold = True, 0

    @abstractmethod
    def goal(self) -> str:
        """How the match is won, in a few words."""

    @abstractmethod
    def table(self) -> Table: ...

    @abstractmethod
    def instruction(self) -> str:
        """One sentence on what to do, for the seat whose turn it is."""

    @abstractmethod
    def outcome(self) -> Outcome:
        """How a finished round ended and was scored."""

    def logged(self, seat: int, move: Move) -> str:
        """A move that has been made, as a sentence: "Ana played 4-6 on the 4."."""
        name = self.names[seat]
        if move.kind not in ("draw", "pass"):
            if self.is_you(seat):
                return say("You played {move}.", move=self.placed(move))
            return say("{name} played {move}.", name=name, move=self.placed(move))
        if self.is_you(seat):
            return say("You drew a tile.") if move == DRAW else say("You passed.")
        if move == DRAW:
            return say("{name} drew a tile.", name=name)
        return say("{name} passed.", name=name)

    def is_you(self, seat: int) -> bool:
        """Whether a seat is spoken to. In most languages that takes another sentence."""
        return self.names[seat] == YOU

    def placed(self, move: Move) -> str:
        """A tile that may be played and its place, such as "4-6 on the 4"."""
        return in_words(move)

    def preview(self, move: Move) -> str:
        """What a legal move made of picked tiles would be worth."""
        return ""

    def picking(self) -> Picking | None:
        return None

    def held(self, seat: int, tiles: Sequence[Tile]) -> list[Piece]:
        """A seat's face-up tiles, in the order they stand."""
        return [piece(tile) for tile in tiles]

    def facts(self) -> dict[str, object]:
        """The numbers that a lesson's text may quote."""
        seen, rules = self.seen, self.seen.rules
        fewest, most = rules.player_range
        return {
            **rules.options,
            "set": len(rules.tile_set),
            "boneyard": seen.boneyard_size,
            "drawn": seen.drawn or say("nothing"),
            "my tiles": len(seen.hand),
            "my pips": seen.hand.pips,
            "my points": 0 if seen.seat is None else seen.points[seen.seat],
            **{f"deal {n}": rules.tiles_for(n) for n in range(fewest, most + 1)},
            **{f"pips {tile}": tile.pips for tile in rules.tile_set},
        }

    def note(self, seat: int) -> str:
        """A few words beside a player's name."""
        if self.seen.is_over:
            return say.plural("{count} pip", "{count} pips", self.seen.face_up[seat].pips)
        return tiles_counted(self.seen.hand_sizes[seat])

    def piles(self) -> list[Pile]:
        size = self.seen.boneyard_size
        name = say.plural("Boneyard, {count} tile", "Boneyard, {count} tiles", size)
        pile = Pile(label=say("Boneyard"), name=name, count=size, action=move_action(DRAW))
        return [pile]

    def buttons(self) -> list[Button]:
        """Always offered, so that a learner can try them and be told the rule."""
        return [
            Button(label=BUTTON_LABELS[move], action=move_action(move)) for move in (DRAW, PASS)
        ]

    def log(self) -> list[str]:
        """A draw or a pass has the ends that forced it, since the coach reasons from them."""
        history = self.seen.history
        lines = [""] * self.untold + [self.logged(*event) for event in history[self.untold :]]
        for index, ends in enumerate(self.ends_before()[self.untold :], self.untold):
            seat, move = history[index]
            told = index and history[index - 1] == (seat, DRAW)
            if move in (DRAW, PASS) and ends and not told:
                lines[index] = joined([lines[index], _ends_were(sorted(set(ends)))])
        return lines

    def ends_before(self) -> Sequence[Sequence[int]]:
        """The numbers that were open before each move, in a game that has ends."""
        return ()

    def worked(self, worked: WorkedSum) -> Sum:
        name = self.names[worked.seat]
        figures = [
            Figure(sign=_sign(term, index), value=term.value, caption=self.caption(term))
            for index, term in enumerate(worked.terms)
        ]
        if self.is_you(worked.seat):
            caption, text = say("for you"), say("You scored {sum}", sum=worked)
        else:
            caption = say("for {name}", name=name)
            text = say("{name} scored {sum}", name=name, sum=worked)
        figures.append(Figure(sign="=" if figures else "", value=worked.total, caption=caption))
        return Sum(name=name, text=text, figures=figures)

    def caption(self, term: Term) -> str:
        if term.seat is None:
            return term.what
        name, yours = self.names[term.seat], self.is_you(term.seat)
        if term.what == "pips":
            return say("your pips") if yours else say("{name}’s pips", name=name)
        if yours:
            # Translators: {what} is any other thing that a game counts, such as "tricks".
            return say("your {what}", what=term.what)
        return say("{name}’s {what}", name=name, what=term.what)


def _ends_were(numbers: Sequence[int]) -> str:
    if len(numbers) == 1:
        return say("The only open number was {number}.", number=numbers[0])
    return say("The ends were {numbers}.", numbers=listed(numbers))


def _sign(term: Term, index: int) -> str:
    if term.subtracted:
        return "−"
    return "+" if index else ""


def view_of(seen: Seen, names: Sequence[str] | None = None, reveals: bool = True) -> View:
    names = names or seat_names(seen.rules.players)
    view: View = game_of(seen.rules).view(seen, names, reveals)
    return view


def tiles_counted(count: int) -> str:
    return say.plural("{count} tile", "{count} tiles", count)


def went_out(view: View, seat: int) -> str:
    if view.is_you(seat):
        return say("You went out")
    return say("{name} went out", name=view.names[seat])


def seat_names(players: int) -> list[str]:
    return [say("Player {number}", number=seat + 1) for seat in range(players)]


def bot_names(count: int) -> list[str]:
    return [BOT] if count == 1 else [say("Bot {number}", number=n + 1) for n in range(count)]


def default_names(players: int, you: int | None) -> list[str]:
    """ "You", and bots numbered in the order they play after you."""
    if you is None:
        return bot_names(players)
    names = [YOU, *bot_names(players - 1)]
    return [names[(seat - you) % players] for seat in range(players)]
