"""Cards as the front end gets them: only what the learner has earned, with HTML made safe."""

from html import escape
from typing import NotRequired, TypedDict

from ..cards.card import Card, Verdict
from ..cards.fraction_form import FractionForm
from ..cards.prose import as_plain, as_written, plain_title, title_html, to_html
from ..cards.questions import Question
from ..core.phrases import joined, reworked
from ..drawing.scene import Button
from ..work.card_progress import CardProgress


class Remark(TypedDict):
    tone: str
    html: str


class Choice(TypedDict):
    """`answer` is the key that is sent and saved. `html` and `text` are what is shown."""

    html: str
    text: str
    answer: str


class Face(TypedDict):
    """`form` is "move", "number", "choice", "tiles" or "note"."""

    title: str
    # Only for a title with maths in it.
    titleHtml: NotRequired[str]
    # Whether the answer box needs more than a phone's keypad of digits.
    fullKeyboard: NotRequired[bool]
    html: str
    form: str
    choices: list[Choice]


class CardState(TypedDict):
    face: Face
    done: bool
    hints: list[str]
    hintCount: int
    verdict: Remark | None
    explanation: str
    wrong: list[str]
    # The solution once it is on show, and in a test the answer that stands.
    solution: str
    given: str
    # What is shown for `given`, where that is not its spelling.
    reworded: str


class PracticePage(TypedDict):
    """What replaces those parts of the page that a quiz would show."""

    detail: str
    buttons: list[Button]
    title: NotRequired[str]
    html: NotRequired[str]


class PracticeTally(TypedDict):
    learnt: int
    rules: int
    answered: int


class PracticeState(TypedDict):
    """`strip` is the HTML of the header's button, with a bar for each rule."""

    strip: str
    label: str
    page: PracticePage
    tally: NotRequired[PracticeTally]


class DeckState(TypedDict):
    """`card` is None on the closing page, and while there is a `signIn` step."""

    kind: str
    test: bool
    handIn: bool
    alone: bool
    closed: bool
    name: str
    formerName: str
    # The names now on work that was begun under `name`.
    renamedTo: str
    # The name on work that may be this learner's, though they typed it otherwise.
    similar: str
    # A named sitting's id, and whether a view may show it without first asking who is there.
    sitting: str
    vouched: bool
    signIn: str
    number: int
    standings: list[str]
    stars: list[int]
    # For each card, what an edit has meant for this learner.
    edits: list[str]
    # Whether starting again would change anything.
    begun: bool
    card: CardState | None
    recap: str
    game: bool
    gameBegun: bool
    receipt: str
    # Whether a static page has another variant to offer.
    another: NotRequired[bool]
    # In a course, what to call the way to its next item.
    onward: NotRequired[str]
    practice: NotRequired[PracticeState]
    # Whether this is practice on what a quiz showed to be missed, which leads back to that quiz.
    followUp: NotRequired[bool]
    # Whether this is in a room, which settles who is there.
    seated: NotRequired[bool]


def face(card: Card) -> Face:
    choices = [
        Choice(html=to_html(text, inline=True), text=as_plain(text, inline=True), answer=key)
        for key, text in card.choice_labels.items()
    ]
    html = to_html(card.prompt)
    if card.instruction:
        html = joined([html, in_element('<p class="dw-how">', card.instruction, "</p>")], "")
    shown = Face(title=plain_title(card.title), html=html, form=card.answered_by, choices=choices)
    title = title_html(card.title)
    if any("<math" in each for each in as_written(title)):
        shown["titleHtml"] = title
    if isinstance(card, Question) and isinstance(card.form, FractionForm):
        shown["fullKeyboard"] = True
    return shown


def in_element(opening: str, text: str, closing: str) -> str:
    """Plain text between two pieces of HTML. It can still be said in any language."""
    return joined([opening, reworked(text, escape), closing], "")


def remark(verdict: Verdict) -> Remark:
    tone = "right" if verdict.correct else "wrong" if verdict.counted else "plain"
    return Remark(tone=tone, html=to_html(verdict.feedback))


def recap_html(points: tuple[str, ...]) -> str:
    return to_html(joined((joined(["1.", point]) for point in points), "\n"))


def card_state(work: CardProgress, hints: list[str], unread: Verdict | None) -> CardState:
    explained = work.gave_up or (work.closed and work.state in ("open", "tried"))
    given = work.attempts[-1].answer if work.test and work.attempts else ""
    return CardState(
        face=face(work.card),
        done=work.done,
        hints=[to_html(hint) for hint in hints[: work.hints_given]],
        hintCount=len(hints),
        verdict=remark(verdict) if (verdict := unread or work.verdict) else None,
        explanation=to_html(work.card.explanation) if explained else "",
        wrong=list(work.wrong),
        solution=work.path[-1] if work.done and work.path else "",
        given=given,
        reworded=given and work.card.reworded(given),
    )


def standing(work: CardProgress) -> str:
    """A card's state as far as the learner may know it. One with no mark is a "note"."""
    if work.closed and work.card.has_mark and not work.counts:
        return "unasked"
    if work.test and work.attempts:
        return {"tried": "wrong"}.get(work.state, "correct") if work.closed else "answered"
    return "shown" if work.gave_up and work.state == "tried" else work.state


def edit_of(work: CardProgress) -> str:
    """Once a sitting has begun: a card is "new", needs doing "again", or its answer "stands"."""
    if not work.card.has_mark:
        return ""
    if not work.counts:
        return "again" if work.asked_as else "new"
    return "stands" if work.counted and work.earlier_forms else ""
