"""What a game must say about its endgames for tactics to be made of them."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, ClassVar, NamedTuple

from ...core.moves import Move


class Play(NamedTuple):
    """A move, what it is sure to be worth, and the positions from it to the end with best play."""

    move: Move
    worth: int
    line: tuple[Any, ...]

    @property
    def end(self) -> Any:
        return self.line[-1]


class Idea(NamedTuple):
    """Why a move works. `hint` names no move, and `reason` is true of the line that is shown."""

    name: str
    hint: str
    reason: str


class Goal(ABC):
    """What the learner plays for. Its words are Markdown, and `names` are by seat.

    >>> from domino_widgets.gamekit.tactics import WinTheRound
    >>> class WinWithFew(WinTheRound):
    ...     def is_promising(self, played, held):
    ...         return held <= 3
    >>> print(WinWithFew().title)
    Find the win
    """

    title: ClassVar[str]
    # The most that a finished round can be worth, and what a tactic's worst move must give up.
    most: ClassVar[int] = 1
    stake: ClassVar[int] = 1
    # In mining: the positions that a search may look at with the boneyard as it lies, and how
    # many times the last few turns of one deal are played.
    glance: ClassVar[int] = 1500
    endings: ClassVar[int] = 1

    @abstractmethod
    def worth(self, ended: Any, seat: int) -> int:
        """From 0 to `most`."""

    @abstractmethod
    def is_promising(self, played: Any, held: int) -> bool:
        """Whether mining should try a position whose mover holds `held` tiles."""

    def settled(self, state: Any, seat: int) -> int | None:
        """The worth of an unfinished round, where nothing that anyone plays can change it."""
        return None

    def effects(self, played: Any) -> Sequence[Hashable]:
        """Something for each legal move, which is equal for moves that come to the same thing."""
        moves: Sequence[Move] = played.legal_moves()
        return moves

    @abstractmethod
    def task(self, played: Any, names: Sequence[str]) -> str: ...

    @abstractmethod
    def idea(
        self, played: Any, right: Play, wrong: Sequence[Play], names: Sequence[str]
    ) -> Idea: ...

    @abstractmethod
    def shortfall(self, played: Any, wrong: Play, right: Play, names: Sequence[str]) -> str:
        """How a wrong move's line turns and ends, without giving the right move away."""
