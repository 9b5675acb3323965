"""A question answered with a number, a choice, or by picking tiles."""

from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from fractions import Fraction
from typing import Any

from ..core.errors import NotationError, SetupError, located, quoted, switch
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..core.seen import Seen
from ..core.text import as_text
from ..core.tiles import Tile
from ..drawing.hints import Hint
from ..drawing.scene import Picking, Spotlight
from .answers import ChoiceForm, Form, NumberForm, TilesForm
from .card import (
    RIGHT,
    Card,
    Path,
    Reply,
    Stage,
    Verdict,
    checked_feedback,
    checked_id,
    checked_position,
    checked_viewpoint,
    learner_scene,
)
from .fraction_form import FractionForm, wants_fractions
from .prose import Text, as_markdown, filled, text_of, texts_of, warn_author, with_warnings

say = Phrasebook(__file__)

_NOT_QUITE = say("Not quite.")


class Question(Card):
    """A card that is answered with a number, a choice or some tiles.

    The solution is a number, one of `choices`, or with `pick` some tiles of the hand. A fraction
    or decimal must be given exactly, or to within `tolerance` if there is one.
    `feedback` answers particular wrong answers (with `pick`, one tile wrongly picked or left out)
    and `otherwise` the rest. `success` greets a right one, and `explanation` is the worked
    solution. A `position` is shown from `seat`, by default the one to move, with the tiles in
    `highlight` standing out.

    An `id` keeps the question itself, in saved work and hand-ins, through any rewording. Keys do
    the same for choices: `choices={"more": "The left hand", "fewer": "The right hand"}`.

    >>> card = dw.Question("How many pips has `6-6`?", 12, feedback={6: "Count both halves."})
    >>> print(card.check(6).feedback)
    Count both halves.
    >>> card.check(12).correct
    True
    """

    # The position after the move that the question supposes, shown once it is answered.
    sequel: Round | None = None

    def __init__(
        self,
        prompt: Text,
        solution: float | Fraction | Decimal | str | Iterable[Tile | str],
        *,
        position: Round | None = None,
        choices: Sequence[Text | int] | Mapping[Any, Text] = (),
        pick: bool = False,
        feedback: Mapping[Any, Text] | None = None,
        otherwise: Text = _NOT_QUITE,
        success: Text = RIGHT,
        explanation: Text = "",
        hints: Sequence[Text] = (),
        title: Text = "",
        seat: int | None = None,
        highlight: str = "",
        open_hands: bool = False,
        show_turn: bool = True,
        id: str | int = "",
        tolerance: float | Fraction | Decimal | str | None = None,
    ) -> None:
        self.id = checked_id(id)
        self.position = None if position is None else checked_position(position)
        self.viewpoint = checked_viewpoint(self.position, seat, open_hands, highlight)
        seen = self.position.seen_by(self.viewpoint[0]) if self.position else None

        def words(name: str, value: object, required: bool = False) -> str:
            return filled(text_of(name, value, required=required), seen)

        self.title = words("title", title)
        self.prompt = words("prompt", prompt, required=True)
        foreseen = checked_feedback(feedback)
        if switch("pick", pick) or choices not in ((), []):
            self.form = _offered_form(choices, pick, seen, tolerance)
        else:
            self.form = _number_form(solution, foreseen, tolerance)
        self.own_words = (text_of("title", title), text_of("prompt", prompt))
        self.choice_labels = self.form.labels if isinstance(self.form, ChoiceForm) else {}
        self.choices = tuple(self.choice_labels.values())
        for choice in self.choices:
            with_warnings(choice)
        with located("solution", SetupError):
            self.solution = (
                self.form.value if isinstance(self.form, FractionForm) else self.form.read(solution)
            )
        self.solving_path = (self.form.spelling(self.solution),)
        in_words = self.form.in_words(self.solving_path[0])
        self.explanation = words("explanation", explanation) or say(
            "The answer is {answer}.", answer=in_words
        )
        self.otherwise = words("otherwise", otherwise, required=True)
        self.success = words("success", success, required=True)
        self._hints = [Hint(words("hints", hint), {}) for hint in texts_of("hints", hints)]
        self._show_turn = switch("show_turn", show_turn)
        self.feedback: dict[str, str] = {}
        for answer, text in foreseen.items():
            with located(f"feedback for {quoted(answer)}", SetupError):
                self.feedback[self.form.key(answer)] = words("It", text, required=True)
        if self.answered_by != "tiles" and self.feedback.pop(self.solving_path[0], ""):
            warn_author(
                "Feedback is for wrong answers, so the feedback for this question's solution is "
                "not shown. Remove it or, if it is praise, give it as success."
            )

    @property
    def answered_by(self) -> str:
        return self.form.name

    @property
    def instruction(self) -> str:
        return self.form.instruction

    def reply(self, path: Path, answer: object) -> Reply:
        try:
            spelling, right, faults, advice = self.form.judge(answer, self.solution)
        except NotationError as error:
            return Reply(Verdict(False, as_markdown(str(error)), counted=False))
        if right:
            return Reply(Verdict(True, joined([self.success, self.explanation])), spelling)
        for fault in faults:
            if fault in self.feedback:
                return Reply(Verdict(False, self.feedback[fault]), spelling, fault)
        return Reply(Verdict(False, joined([self.otherwise, advice], "")), spelling)

    def stage(self, path: Path) -> Stage:
        done, (seat, open_hands, highlight) = bool(path), self.viewpoint
        staging: dict[str, Any] = {"open_hands": open_hands, "show_turn": self._show_turn}
        staging |= {"show_outcome": done, "name_ends": self.names_ends}
        positions = (self.position, self.sequel if done else None)
        scenes = [learner_scene(each, seat, **staging) for each in positions if each]
        lit = list(highlight)
        if isinstance(self.form, TilesForm) and done:
            lit = self.solving_path[0].split()
        elif isinstance(self.form, TilesForm):
            scenes[0]["picking"] = Picking(most=len(self.form.hand))
            # Only the hand is asked about, even where a meld could take a tile from the table.
            for group in scenes[0]["table"].get("groups", ()):
                group["pickable"] = False
        return Stage(scenes, [] if done else self._hints, done, Spotlight(pieces=lit))


def _number_form(solution: object, mistakes: Iterable[object], tolerance: object) -> Form:
    if not any(map(str.isnumeric, as_text(solution))):
        raise SetupError(
            f"solution: {quoted(solution)} is not one whole number, fraction or decimal. "
            'For any other answer, give choices too, like ["Yes", "No"].'
        )
    if wants_fractions(solution, mistakes, tolerance):
        return FractionForm(solution, tolerance)
    return NumberForm()


def _offered_form(choices: object, pick: bool, seen: Seen | None, tolerance: object) -> Form:
    if tolerance is not None:
        raise SetupError("tolerance is for a number that is typed, so not with choices or pick.")
    if not pick:
        return ChoiceForm(choices)
    if choices or not seen or not seen.hand:
        raise SetupError("pick needs a position with tiles in the hand, and takes no choices.")
    return TilesForm(seen.hand)
