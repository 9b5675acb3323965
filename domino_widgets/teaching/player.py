"""The controller of a lesson or quiz: moving between cards, and taking answers."""

from collections.abc import Mapping

from ..controllers.board import BoardController
from ..controllers.controller import BadMessage, Controller, field
from ..controllers.screen import (
    Choice,
    Entry,
    Header,
    Page,
    Remark,
    Screen,
    Step,
    rewind_patches,
)
from ..controllers.seating import seat_players
from ..core.errors import whole_number
from ..drawing.scene import Button, button
from ..play.match import Match
from .answers import NO_TILES, NumberForm, TilesForm
from .card import Stage, Verdict
from .deck import Deck
from .prose import to_html
from .questions import Question
from .sitting import Work, score_of

_STATE_NAMES = {
    "open": "not answered yet",
    "tried": "not solved yet",
    "late": "solved after a wrong try",
    "right": "right first time",
}
# A lesson invites mistakes, so its progress bar does not show them.
_FORGIVEN = {"tried": "open", "late": "right"}
_PICK_BUTTONS = [
    Button(label="Check", action={"type": "answer", "answer": ""}, picks="answer", primary=True),
    Button(label="None of them", action={"type": "answer", "answer": NO_TILES}),
]


class DeckPlayer(Controller):
    """Shows one card at a time, then a closing page. With `only`, it shows that card alone."""

    def __init__(self, deck: Deck, *, quiz: bool, only: int | None = None) -> None:
        super().__init__()
        self.deck = deck
        self.work = [Work(card) for card in deck.cards]
        self._quiz = quiz
        self._noun = "Question" if quiz else "Step"
        self._only = None if only is None else whole_number("step", only, 1, len(deck.cards))
        self.number = self._only or 1
        self._just_moved = False
        self._game: BoardController | None = None
        self._in_game = False

    def checked_number(self, number: object, *, closing_page: bool = False) -> int:
        least, most = self._only or 1, self._only or len(self.work) + closing_page
        return whole_number(f"The {self._noun.lower()} number", number, least, most)

    def go(self, number: object) -> None:
        self.number = self.checked_number(number, closing_page=True)
        self._in_game = False
        self._changed()

    def submit(self, answer: object, number: object = None) -> Verdict:
        """Answer a card, by default the one on screen, and show it."""
        self.go(self.checked_number(self.number if number is None else number))
        verdict = self.work[self.number - 1].submit(answer)
        self._just_moved = verdict.correct
        return verdict

    def handle(self, message: object) -> None:
        leaving = isinstance(message, dict) and message.get("type") == "go"
        if self._game and self._in_game and not leaving:
            self._quieten()
            self._game.handle(message)
            self._revision = self._game._revision
        else:
            super().handle(message)

    def _quieten(self) -> None:
        super()._quieten()
        self._just_moved = False

    def _act(self, kind: str, message: Mapping[str, object]) -> None:
        work = self.work[self.number - 1] if self.number <= len(self.work) else None
        if kind == "go":
            self.go(field(message, "to", int))
        elif kind == "play-game" and not work and self.deck.rules and not self._quiz:
            self._open_game()
        elif not work:
            raise BadMessage
        elif kind in ("move", "answer") and not work.stage.done:
            self.submit(field(message, kind, str))
        elif kind == "hint" and work.hints_given < len(work.stage.hints):
            work.hints_given += 1
            work.verdict = None
        elif kind == "solution" and self._may_give_up(work):
            work.give_up()
            self._changed()
        elif kind == "restart" and not self._quiz:
            work.restart()
            self._changed()
        else:
            raise BadMessage

    def _open_game(self) -> None:
        rules = self.deck.rules
        assert rules is not None
        if self._game is None:
            match = Match(rules.name, **rules.options)
            self._game = BoardController(match, seat_players(rules))
        self._changed()
        self._in_game, self._game._revision = True, self._revision

    def _may_give_up(self, work: Work) -> bool:
        offered = self._quiz or isinstance(work.card, Question)
        return offered and work.state == "tried" and not work.stage.done

    def _screen(self) -> Screen:
        if self._game and self._in_game:
            screen = self._game.screen()
            screen["header"]["buttons"].insert(0, _go("Back to the lesson", self.number))
            return screen
        if self.number > len(self.work):
            return self._closing_screen()
        work = self.work[self.number - 1]
        stage = work.stage
        detail = f"{self._noun} {self.number} of {len(self.work)}"
        screen = Screen(header=self._header(detail), page=self._card_page(work, stage))
        if stage.scenes:
            screen["scene"] = stage.scenes[-1]
            screen["rewind"] = rewind_patches(stage.scenes) if self._just_moved else []
        given = stage.hints[: work.hints_given]
        screen["spotlight"] = (given and given[-1].spotlight) or stage.spotlight or {}
        return screen

    def _header(self, detail: str) -> Header:
        return Header(title=self.deck.title, detail=detail, buttons=[])

    def _card_page(self, work: Work, stage: Stage) -> Page:
        card = work.card
        form = card._form if isinstance(card, Question) and not stage.done else None
        return Page(
            key=self.number,
            title=card.title,
            html=to_html(card.prompt),
            steps=self._steps(),
            choices=[_choice(work, text, stage.done) for text in card.choices],
            entry=Entry(label="Your answer", submit="Check")
            if isinstance(form, NumberForm)
            else None,
            answers=_PICK_BUTTONS if isinstance(form, TilesForm) else [],
            remarks=_remarks(work, stage),
            buttons=self._card_buttons(work, stage),
        )

    def _card_buttons(self, work: Work, stage: Stage) -> list[Button]:
        buttons = []
        if stage.hints:
            label = "Another hint" if work.hints_given else "Hint"
            buttons.append(button(label, "hint", disabled=work.hints_given == len(stage.hints)))
        if self._may_give_up(work):
            buttons.append(button("Show the solution", "solution"))
        if stage.done and not self._quiz:
            buttons.append(button("Do it again", "restart"))
        if self._only:
            return buttons
        if self.number > 1:
            buttons.append(_go("Back", self.number - 1))
        last = "See the result" if self._quiz else "Finish"
        label = ("Next" if stage.done else "Skip") if self.number < len(self.work) else last
        return [*buttons, _go(label, self.number + 1, primary=stage.done)]

    def _steps(self) -> list[Step]:
        if self._only:
            return []
        return [
            Step(
                label=str(number),
                name=f"{self._noun} {number}, {_standing(work)}",
                state=work.state if self._quiz else _FORGIVEN.get(work.state, work.state),
                current=number == self.number,
                action={"type": "go", "to": number},
            )
            for number, work in enumerate(self.work, 1)
        ]

    def _closing_screen(self) -> Screen:
        total = len(self.work)
        unsolved = [n for n, work in enumerate(self.work, 1) if work.state in ("open", "tried")]
        waiting = [n for n in unsolved if not self.work[n - 1].gave_up]
        buttons = [_go("Back", total)]
        if waiting:
            buttons.append(_go(f"Go to {self._noun.lower()} {waiting[0]}", waiting[0]))
        if self._quiz:
            title = f"You scored {score_of(self.work)} out of {total}"
            text = "A question scores when it is right at the first try.\n\n" + "".join(
                f"1. {_standing(work).capitalize()}\n" for work in self.work
            )
        else:
            solved = f"You have solved {total - len(unsolved)} of the {total} steps"
            title = solved if unsolved else "Well done: you have solved every step"
            text = "".join(f"1. {point}\n" for point in self.deck.recap)
            if self.deck.rules:
                buttons.append(button("Play a real game", "play-game", primary=True))
        page = Page(
            key=self.number,
            title=title,
            html=to_html(text),
            steps=self._steps(),
            choices=[],
            entry=None,
            answers=[],
            remarks=[],
            buttons=buttons,
        )
        return Screen(header=self._header("Result" if self._quiz else "Recap"), page=page)


def _standing(work: Work) -> str:
    return "solution shown" if work.gave_up else _STATE_NAMES[work.state]


def _go(label: str, number: int, primary: bool = False) -> Button:
    return Button(label=label, action={"type": "go", "to": number}, primary=primary)


def _choice(work: Work, text: str, done: bool) -> Choice:
    tried = {attempt.answer for attempt in work.attempts} if work.verdict else set()
    if done:
        state = "right" if work.card.check(text).correct else "closed"
    else:
        state = "wrong" if text in tried and not work.card.check(text).correct else "open"
    return Choice(html=to_html(text, inline=True), answer=text, state=state)


def _remarks(work: Work, stage: Stage) -> list[Remark]:
    given = stage.hints[: work.hints_given]
    remarks = [Remark(tone="hint", html=to_html(hint.text)) for hint in given]
    if verdict := work.verdict:
        tone = "right" if verdict.correct else "wrong" if verdict.counted else "plain"
        remarks.append(Remark(tone=tone, html=to_html(verdict.feedback)))
    if work.gave_up:
        remarks.append(Remark(tone="plain", html=to_html(work.card.explanation)))
    return remarks
