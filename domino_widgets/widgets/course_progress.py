"""How far a learner has got in a notebook's widget. In a page, progress.js reports the same."""

from typing import Literal, NotRequired, TypedDict

State = Literal["new", "begun", "done"]


class Progress(TypedDict):
    state: State
    score: NotRequired[int]
    total: NotRequired[int]
    stars: NotRequired[int]
    name: NotRequired[str]
    # When it was last worked on.
    used: NotRequired[float]


def state_of(done: bool, begun: bool) -> State:
    return "done" if done else "begun" if begun else "new"
