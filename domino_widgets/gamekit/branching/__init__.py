"""Games whose table branches at every double, as in Spinners and Chickenfoot."""

from typing import Any, cast

from ...core.game import Game
from .layout import Layout
from .round import BranchingRound
from .rules import BranchingRules

__all__ = ["BranchingGame", "BranchingRound", "BranchingRules", "Layout"]

_ASSUMED = ("next_deal", "plan", "winners", "total_after", "tile_set", "side")


class BranchingGame(Game):
    """A game whose view, advisor, topics and rules card are ready-made, unless they are given.

    >>> from domino_widgets.gamekit.branching import BranchingGame, BranchingRules
    >>> class Forks(BranchingRules):
    ...     name, title, double_plays = "forks", "Forks", 2
    >>> game = dw.register(BranchingGame(Forks))
    >>> dw.position("forks", layout="9-9 1-9 2-9 3-9 1-1", hands=[5, 5]).seen_by(0).owed
    2
    """

    def __init__(
        self,
        rules: type[BranchingRules],
        round: type[BranchingRound] = BranchingRound,
        **parts: Any,
    ) -> None:
        super().__init__(rules, round, **parts)

    def usual(self, part: str) -> Any:
        if part == "view":
            from .view import BranchingView

            return BranchingView
        if part == "advisor":
            from .advisor import BranchingAdvisor

            return BranchingAdvisor
        # The card and the questions follow the settings, but cannot know what other code does.
        kept = (getattr(self.rules, hook) is getattr(BranchingRules, hook) for hook in _ASSUMED)
        if self.round is not BranchingRound or not all(kept):
            return super().usual(part)
        if part == "rules_card":
            from .rules_card import branching_card

            return branching_card
        from .topics import topics_for

        return topics_for(cast(BranchingRules, self.usual_rules))
