"""A game: its rules and round, and the parts that are loaded only when they are wanted."""

import os
from collections.abc import Callable, Sequence
from functools import cached_property
from importlib import import_module
from typing import Any

from .errors import SetupError
from .round import Round
from .rules import Rules


class _NoSuchPart(SetupError):
    """A part that the game was never given, unlike one that is broken."""


class Game:
    """`Game(MyRules, MyRound, view=MyView, advisor=MyAdvisor, topics=[...], lesson=path)`.

    In a package, `folder=__name__` finds the parts that are not given: `VIEW` in view.py,
    `ADVISOR` in advisor.py, `TOPICS` and any `MIX` in topics.py, `RULES_CARD` in rules_card.py,
    `EXERCISES` in exercises.py, and lesson.toml.

    >>> from domino_widgets.gamekit import Game
    >>> from domino_widgets.gamekit.line import LineRound, LineRules
    >>> class DrawOne(LineRules):
    ...     name, title, draw_limit = "draw-one", "Draw One", 1
    >>> game = dw.register(Game(DrawOne, LineRound))
    >>> len(dw.deal("draw-one").hands)
    2
    """

    def __init__(
        self,
        rules: type[Rules],
        round: type[Round],
        *,
        folder: str = "",
        view: type | None = None,
        advisor: type | None = None,
        topics: Sequence[Any] | None = None,
        lesson: str | os.PathLike[str] | None = None,
        rules_card: Callable[[Any], object] | None = None,
        exercises: Sequence[Any] | None = None,
    ) -> None:
        for part, base in ((rules, Rules), (round, Round)):
            if not (isinstance(part, type) and issubclass(part, base)):
                raise SetupError(f"A game needs a subclass of {base.__name__}, not {part!r}.")
        for attribute in ("name", "title", "player_range"):
            if not hasattr(rules, attribute):
                raise SetupError(f"{rules.__name__} must set {attribute}.")
        self.rules, self.round, self.name, self.title = rules, round, rules.name, rules.title
        self._folder, self._lesson = folder, os.path.realpath(lesson) if lesson else None
        self._given = {"view": view, "advisor": advisor, "topics": topics, "rules_card": rules_card}
        self._exercises = exercises
        # The same in a copy that is sent to another process, and new when its cell is run again.
        self.stamp = os.urandom(8)

    @cached_property
    def usual_rules(self) -> Rules:
        return self.rules.with_options()

    @cached_property
    def view(self) -> Any:
        return self._part("view")

    @cached_property
    def advisor(self) -> Any:
        return self._part("advisor")

    @cached_property
    def rules_card(self) -> Any:
        """A function from its `Rules` to a dict of headings, each with a sentence or several."""
        return self._part("rules_card")

    @cached_property
    def topics(self) -> dict[str, Any]:
        return self._by_name("topics", "Topic", lambda: self._part("topics"))

    @cached_property
    def exercises(self) -> dict[str, Any]:
        found = self._exercises or self._in_folder("exercises", "EXERCISES") or ()
        return self._by_name("exercises", "Task", lambda: found)

    def _by_name(self, part: str, kind: str, found: Callable[[], Any]) -> dict[str, Any]:
        try:
            return {each.name: each for each in found()}
        except SetupError:
            raise
        except Exception as error:
            why = f"they must be a list of {kind}, and reading them raised {error!r}"
            raise SetupError(f"The {part} of {self.title} are broken: {why}.") from error

    @property
    def mix(self) -> list[str]:
        """The topics that the game's name stands for in a quiz."""
        listed = self._given["topics"] is None and self._in_folder("topics", "MIX")
        return list(listed or (name for name, topic in self.topics.items() if topic.in_mix))

    @property
    def lesson(self) -> str | None:
        """The path of its lesson's file, if it has one."""
        if self._lesson or not self._folder:
            return self._lesson
        path = os.path.join(import_module(self._folder).__path__[0], "lesson.toml")  # noqa: PTH118
        return path if os.path.exists(path) else None  # noqa: PTH110 (pathlib is slow to load)

    @property
    def builds_on(self) -> dict[str, list[str]]:
        """The topics that practice asks before each: `BUILDS_ON` in its folder's order.py."""
        return dict(self._in_folder("order", "BUILDS_ON") or {})

    def has(self, part: str) -> bool:
        """Whether it has a "view", "advisor" or "rules_card". One that is broken is an error."""
        try:
            return getattr(self, part) is not None
        except _NoSuchPart:
            return False

    def usual(self, part: str) -> Any:
        """What stands in for a part that is neither given nor in the folder."""
        if part == "topics":
            return []
        raise _NoSuchPart(f"{self.title} has no {part}. Give its Game one, as {part}=.")

    def _part(self, part: str) -> Any:
        found = self._given[part]
        found = self._in_folder(part, part.upper()) if found is None else found
        return self.usual(part) if found is None else found

    def _in_folder(self, module: str, name: str) -> Any:
        module = f"{self._folder}.{module}"
        try:
            return getattr(import_module(module), name, None) if self._folder else None
        except Exception as error:
            if isinstance(error, ModuleNotFoundError) and error.name == module:
                return None
            raise SetupError(f"{self.title} is broken: {module} raised {error!r}.") from error

    def __repr__(self) -> str:
        return f"<Game {self.name!r}>"
