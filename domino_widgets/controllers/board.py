"""The board's controller: a match, the people and bots playing it, and what they may see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..bots.named import Strategy, bot
from ..core.errors import IllegalMove, SetupError, switch
from ..core.languages import speaking
from ..core.moves import Move
from ..core.phrases import Phrasebook, joined, said
from ..core.tiles import Tile
from ..drawing.compose import Staging, compose
from ..drawing.rules_card import dialog_for
from ..drawing.scene import Button, Scene, button
from ..drawing.view import YOU, View, view_of
from ..play.match import Match, rematch
from ..play.record import Recorder
from ..registry import game_of
from .bot_turn import Fault, after_bot
from .coach import coached_hints
from .controller import BadMessage, Controller, field
from .match_words import details, round_named, with_winners
from .review import Review
from .score_sheet import ScoreKeeper
from .screen import Header, Notice, Screen, rewind_patches
from .seating import LEVEL_NAMES, Player, level_after, level_of, people_in, with_opponents

say = Phrasebook(__file__)


@dataclass(frozen=True)
class Aids:
    """The help that a teacher can turn on and off."""

    hints: bool = True
    allow_undo: bool = True
    mark_playable: bool = True
    open_hands: bool = False

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            switch(name, value)


class BoardController(Controller):
    def __init__(self, match: Match, players: Sequence[Player], aids: Aids | None = None) -> None:
        super().__init__()
        self.players = players
        self.aids = aids or Aids()
        self.match = self.first = match
        self._fault: Fault | None = None
        # The level that the button chose, until the bots are set some other way.
        self.chosen_level = ""
        # Whether the match is as it is because of Undo.
        self.undone = False
        # With several people at one screen: the one who has asked to see their hand.
        self._uncovered: int | None = None
        self._hints_given = 0
        self._review: Review | None = None
        self._passed_through: list[Match] = []
        self._recorder, self._score_keeper = Recorder(), ScoreKeeper()
        self.load(match)

    @property
    def record(self) -> str:
        """The same as `match.record`, but quick however long the match is."""
        return self._recorder.record(self.match.seed, self.match.rounds)

    @property
    def bot_error(self) -> BaseException | None:
        return self._fault.error if self._fault else None

    def reopened(self) -> "BoardController":
        """This board as someone coming back to it finds it: hands covered, no hint or review."""
        board = BoardController(self.match, self.players, self.aids)
        board._score_keeper, board.language = self._score_keeper, self.language
        return board

    def load(self, match: Match) -> None:
        """Carry on from another match with the same players."""
        if match.rules.players != len(self.players):
            raise SetupError(
                f"That match has {match.rules.players} players, "
                f"but this board has {len(self.players)} seats."
            )
        self._uncovered = None
        self._advance(match)

    def seat(self, players: Sequence[Player]) -> None:
        """Carry on with these players, one for each seat."""
        self.players, self.chosen_level, self._uncovered = players, "", None
        self._advance(self.match)

    @property
    def has_work(self) -> bool:
        people = self._people
        return bool(people) and any(e.seat in people for e in self.match.events_beyond(self.first))

    def play(self, move: Move | Tile | str) -> None:
        """Make a move for the seat whose turn it is, then let the bots answer."""
        self._advance(self.match.after(move))

    def undo(self) -> None:
        """Take back the last move that a person made in this round, and the bots' replies."""
        if not self.aids.allow_undo:
            raise IllegalMove(say("Undo is turned off on this board."))
        length = self._undo_point()
        if length is None:
            raise IllegalMove(say("There is no move to take back in this round."))
        self._advance(self.match.with_round(self.match.round.rewound(length)))
        self.undone = True

    def next_round(self) -> None:
        self.load(self.match.next_round())

    def new_game(self) -> None:
        self.load(rematch(self.match))

    def set_aids(self, aids: Aids) -> None:
        self.aids = aids
        self._hints_given, self._review = 0, None
        self.changed()

    def act(self, kind: str, message: Mapping[str, object]) -> None:
        match kind:
            case "move" if self._review:
                self.notice = self._review.attempt(field(message, "move", str))
            case "preview" if self._review:
                text = self._review.preview(field(message, "move", str))
                self.notice = Notice(tone="right", text=text)
            case "show-me" if self._review:
                self._review.give_up()
            case "move":
                self._go_to(self.match.after(self._move_in(message)))
            case "preview":
                move = self.match.after(self._move_in(message)).round.history[-1].move
                self.notice = Notice(tone="right", text=self._view(self.match).preview(move))
            case "undo":
                self.undo()
            case "next-round":
                self.next_round()
            case "new-game":
                self.new_game()
            case "uncover" if self._turn in self._people:
                self._uncovered = self._turn
                self.changed()
            case "hint" if self._can_hint():
                self._hints_given += 1
            case "level" if level_of(self.players):
                self.chosen_level = level_after(level_of(self.players))
                self.players = with_opponents(self.players, self.chosen_level)
            case "review" if self._can_review():
                self._review = Review(self.match.round, self._people, self._names)
                self.changed()
            case "earlier" | "later" | "key-move" if self._review:
                self._review.step(kind)
            case "play-on" if self._review and self.aids.allow_undo:
                self.load(self.match.with_round(self._review.shown))
            case "end-review":
                self._review = None
                self.changed()
            case "retry" if self.bot_error:
                self._advance(self.match)
            case "stand-in" if self.bot_error:
                self.play(self._sensible_move())
            case _:
                raise BadMessage

    @property
    def _people(self) -> list[int]:
        return people_in(self.players)

    @property
    def _names(self) -> list[str]:
        return [player.name for player in self.players]

    @property
    def _has_coach(self) -> bool:
        return self.aids.hints and game_of(self.match.rules).has("advisor")

    def _can_review(self) -> bool:
        played = self.match.round
        return self._has_coach and played.is_over and bool(played.history)

    def _move_in(self, message: Mapping[str, object]) -> str:
        if self._turn is not None and self._turn != self._viewer(self.match):
            raise IllegalMove(say("The hand on show does not have the turn, so it cannot move."))
        return field(message, "move", str)

    @property
    def _turn(self) -> int | None:
        return None if self.match.is_over else self.match.round.turn

    def clear_notice(self) -> None:
        super().clear_notice()
        self._passed_through = []

    def _go_to(self, match: Match) -> None:
        self.changed()
        self.match, self._fault, self._hints_given, self._review = match, None, 0, None
        self.undone = False

    def _advance(self, match: Match) -> None:
        self._go_to(match)
        self.think(awaited=False)

    @property
    def _bot_to_move(self) -> Strategy | None:
        return None if self._turn is None or self._fault else self.players[self._turn].strategy

    @property
    def is_thinking(self) -> bool:
        return self._bot_to_move is not None

    def think(self, *, awaited: bool = True) -> None:
        """Let bots move until a person must, or a bot fails."""
        while (strategy := self._bot_to_move) is not None:
            following = after_bot(self.match, strategy, awaited)
            if isinstance(following, Fault):
                self._fault = following
                break
            self._passed_through.append(self.match)
            self.match = following
        if self._uncovered != self._turn:
            self._uncovered = None

    def _sensible_move(self) -> Move:
        return bot(self.match.rules.default_bot)(self.match.round.seen_by(self._turn))

    def _undo_point(self) -> int | None:
        history = self.match.round.history
        return max(
            (n for n, event in enumerate(history) if event.seat in self._people), default=None
        )

    def _can_hint(self) -> bool:
        return self._has_coach and self._turn is not None and self._turn == self._viewer(self.match)

    def _viewer(self, match: Match) -> int | None:
        """The seat whose hand is on the screen."""
        if len(self._people) == 1:
            return self._people[0]
        if self.aids.open_hands and match.round.turn in self._people:
            return match.round.turn
        return self._uncovered

    def _home(self) -> int:
        """The seat at the near side of the table: the next person to move."""
        history = self.match.round.history
        start = self._turn if self._turn is not None else history[-1].seat if history else 0
        return min(self._people or [0], key=lambda seat: (seat - start) % len(self.players))

    def _view(self, match: Match) -> View:
        seen = match.round.seen_by(self._viewer(match))
        view = view_of(seen, self._names)
        view.stopped, view.uncounted = match.is_over, match.uncounted
        return view

    def _scene(self, match: Match) -> Scene:
        staging = Staging(
            home=self._home(),
            tags=[player.tag for player in self.players],
            scores=match.scores,
            open_hands=match.round.hands if self.aids.open_hands else (),
            fixed_seats=len(self._people) > 1,
            live=self._viewer(match) is not None and not match.is_over,
            mark_playable=self.aids.mark_playable,
        )
        return compose(self._view(match), staging)

    def _review_screen(self, review: Review) -> Screen:
        match = self.match.with_round(review.position)
        staging = Staging(
            home=self._home(), scores=match.scores, mark_playable=self.aids.mark_playable
        )
        return Screen(
            header=self._header() | {"buttons": review.steppers()},
            scene=review.scene(staging, may_play_on=self.aids.allow_undo),
            sheet=self._score_keeper.sheet(match, self._names) | {"open": False},
            chart=review.chart(),
            spotlight=review.spotlight(),
        )

    def screen(self) -> Screen:
        with speaking(self.language):
            return super().screen() | {"rules": said(dialog_for(self.match.rules))}

    def draw_screen(self) -> Screen:
        if self._review:
            return self._review_screen(self._review)
        scene = self._scene(self.match)
        self._add_next_step(scene)
        if self._can_review():
            scene["buttons"].append(button(say("Review the round"), "review"))
        sheet = self._score_keeper.sheet(self.match, self._names)
        screen = Screen(header=self._header(), scene=scene, sheet=sheet)
        if self._passed_through:
            screen["rewind"] = rewind_patches([*map(self._scene, self._passed_through), scene])
        if self._fault and self._turn is not None:
            player = self.players[self._turn]
            screen["notice"] = Notice(tone="wrong", text=self._fault.told(player.name, player.tag))
        if self._hints_given:
            hints = coached_hints(self.match.round.seen_by(self._turn), self._names)
            hint = hints[: self._hints_given][-1]
            more = say("Press Hint again for more.") if self._hints_given < len(hints) else ""
            screen["notice"] = Notice(tone="plain", text=joined([hint.text, more]))
            screen["spotlight"] = hint.spotlight
        return screen

    def _add_next_step(self, scene: Scene) -> None:
        """Where no move is wanted, say what is and offer it."""
        match = self.match
        if match.is_over:
            assert scene["outcome"] is not None
            scene["outcome"] = with_winners(scene["outcome"], match, self._names)
            scene["prompt"] = ""
            scene["buttons"] = [self._new_game_button()]
        elif self._turn is None:
            scene["buttons"] = [button(say("Next round"), "next-round", primary=True)]
        elif self.bot_error:
            scene["buttons"] = [
                button(say("Ask it again"), "retry"),
                button(say("Move for it"), "stand-in"),
            ]
        elif self._viewer(match) is None and self._turn in self._people:
            name = self.players[self._turn].name
            scene["prompt"] = (
                say("You are next. Everyone else, look away.")
                if name == YOU
                else say("{name} is next. Everyone else, look away.", name=name)
            )
            scene["buttons"] = [button(say("Show my tiles"), "uncover", primary=True)]

    def _new_game_button(self) -> Button:
        match = self.match
        new_game = button(say("New game"), "new-game", primary=match.is_over)
        if len(match.rounds) > 1 or self._undo_point() is not None:
            if not match.is_over:
                new_game["confirm"] = say("End this game? It is not finished, and will be lost.")
            elif self.save_error or not self.saves:
                new_game["confirm"] = say("Clear this game? Its moves and scores will be lost.")
        return new_game

    def _header(self) -> Header:
        match, buttons = self.match, []
        if level := level_of(self.players):
            buttons.append(button(say("Level: {level}", level=LEVEL_NAMES[level]), "level"))
        if self._has_coach:
            buttons.append(button(say("Hint"), "hint", disabled=not self._can_hint()))
        if self.aids.allow_undo:
            buttons.append(button(say("Undo"), "undo", disabled=self._undo_point() is None))
        if not match.is_over:
            buttons.append(self._new_game_button())
        number = round_named(len(match.rounds), len(match.plan))
        detail = details([number, self._view(match).goal(), *match.rules.departures()])
        return Header(title=match.rules.title, detail=detail, buttons=buttons)
