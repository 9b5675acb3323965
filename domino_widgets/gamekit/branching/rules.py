"""The rules of a game whose table branches."""

from ...core.move_words import DRAW_AND_PASS, PlaceWord
from ...core.phrases import Phrasebook
from ...core.tiles import WILD, Tile
from ..countdown import CountdownRules

say = Phrasebook(__file__)

# As many as there is room to draw.
_MOST_ON_THE_OPENER, _MOST_ON_A_DOUBLE = 6, 3


class BranchingRules(CountdownRules):
    """Each double must take some tiles before play goes on, and each of those starts a branch.

    >>> from domino_widgets.gamekit.branching import BranchingRules
    >>> class Cross(BranchingRules):
    ...     name, title, opener_plays = "cross", "Cross", 4
    >>> Cross().options
    {'players': 2, 'match_rounds': 10, 'opener_plays': 4}
    """

    # Translators: list every way to type it, with commas between. The first is the one shown.
    move_words = (PlaceWord(say.about("typed in a move", "on"), then=Tile), *DRAW_AND_PASS)
    position_keywords = ("layout", "turn")
    # How many tiles a later double is owed. A game that annotates it makes it an option.
    double_plays = 3

    opener_plays: int = 3

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_number("opener_plays", 1, _MOST_ON_THE_OPENER)
        self.check_number("double_plays", 1, _MOST_ON_A_DOUBLE)

    def openers(self, number: int) -> tuple[Tile, ...]:
        """The doubles that may open the round of this number, the first claim first."""
        double = Tile(number, number)
        return (double, Tile(WILD, WILD)) if self.wilds else (double,)
