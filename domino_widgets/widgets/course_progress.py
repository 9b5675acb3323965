"""How far a learner has got in a notebook's widget. In a page, progress.js reports the same."""

from typing import Literal, NotRequired, TypedDict

from ..controllers.board import BoardController
from ..controllers.controller import Controller
from ..controllers.replay.controller import ReplayController
from ..storage.saved_board import SavedBoard
from ..teaching.controller import DeckController
from ..teaching.practice.controller import PracticeController
from ..work.paper import score_of

State = Literal["new", "begun", "done"]


class Progress(TypedDict):
    state: State
    score: NotRequired[int]
    total: NotRequired[int]
    stars: NotRequired[int]
    name: NotRequired[str]
    # When it was last worked on.
    used: NotRequired[float]


def progress_of(controller: Controller) -> Progress:
    if isinstance(controller, DeckController):
        return _of_deck(controller)
    if isinstance(controller, PracticeController):
        return _of_practice(controller)
    if isinstance(controller, ReplayController):
        return Progress(state=_state(controller.is_at_end, controller.move > 0))
    assert isinstance(controller, BoardController)
    done = controller.match.rounds[0].is_over
    done = done or (isinstance(controller, SavedBoard) and controller.games.have_a_whole_round)
    return Progress(state=_state(done, controller.has_work))


def _of_deck(controller: DeckController) -> Progress:
    deck, paper, only = controller.deck, controller.paper, controller.only
    marked, done = [*controller.marked.values()], controller.is_finished
    begun = any(work.begun for work in marked) or (not only and controller.number > 1)
    if deck.hand_in or deck.mode == "test":
        # Whoever uses this computer next sees the contents, so the marks stay in the widget.
        return Progress(state=_state(done, begun), name=paper.sitting.name)
    if not marked:
        # There is only reading to do, and it is on screen once a course has opened it.
        read = controller.onward and (only or controller.number >= len(paper.work))
        return Progress(state=_state(bool(read), begun))
    return Progress(
        state=_state(done, begun),
        score=score_of(marked),
        total=len(marked),
        stars=sum(work.stars for work in marked),
    )


def _of_practice(controller: PracticeController) -> Progress:
    learnt, rules = len(controller.mastery.learnt), len(controller.mastery.skills)
    state = _state(learnt == rules, controller.sitting.is_touched)
    if controller.syllabus.hand_in:
        return Progress(state=state, name=controller.sitting.name)
    return Progress(state=state, score=learnt, total=rules)


def _state(done: bool, begun: bool) -> State:
    return "done" if done else "begun" if begun else "new"
