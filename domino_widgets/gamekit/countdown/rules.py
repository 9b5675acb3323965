"""Rounds by opening number, hands that count against their owners, and a lowest total."""

from collections.abc import Sequence
from typing import ClassVar, cast

from ...core.errors import SetupError, whole_number
from ...core.phrases import Phrasebook
from ...core.rules import Keywords, Rules
from ...core.tiles import HIGHEST_NUMBER, Tile, Tiles, double_set

say = Phrasebook(__file__)


class CountdownRules(Rules):
    """One round for each double of the set, from the highest down. The lowest total wins.

    >>> from domino_widgets.gamekit.countdown import CountdownRules
    >>> class Short(CountdownRules):
    ...     name, title, highest = "short", "Short", 6
    >>> Short().match_rounds, len(Short().tile_set)
    (7, 28)
    """

    player_range = (2, 8)
    deal_keywords = ("opener", "first")
    # Whether the set has a wild tile for each number, and a wild double.
    wilds: ClassVar[bool] = False
    # If not, the round's double is set in the middle before the deal.
    opener_is_dealt: ClassVar[bool] = True
    # The highest double. A game that annotates it makes it an option.
    highest = 9

    # Unless it is given, there is a round for every double.
    match_rounds: int = cast(int, None)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.check_number("highest", 1, HIGHEST_NUMBER)
        if self.match_rounds is None:
            object.__setattr__(self, "match_rounds", self.highest + 1)
        self.check_number("match_rounds", 1, self.highest + 1)
        if self.players * self.tiles_each > self.to_deal:
            raise SetupError(
                f"{self.title}: {self.players} players cannot take {self.tiles_each} tiles each "
                f"from {self.to_deal}."
            )

    def tiles_for(self, players: int) -> int:
        """Seven each, or as many as the set has for everyone."""
        return max(1, min(7, self.to_deal // players))

    def penalty(self, tile: Tile) -> int:
        """What a tile costs whoever is left holding it."""
        return tile.pips

    @property
    def tile_set(self) -> Tiles:
        return double_set(self.highest, self.wilds)

    @property
    def to_deal(self) -> int:
        """How many tiles are shared between the hands and the boneyard."""
        return len(self.tile_set) - len(self.set_aside({}))

    def set_aside(self, keywords: Keywords) -> Tiles:
        number = self.checked_opener(keywords.get("opener"))
        return Tiles([] if self.opener_is_dealt else [Tile(number, number)])

    def checked_opener(self, opener: object) -> int:
        """A round's opening number, which is the highest unless it is given."""
        return self.highest if opener is None else whole_number("opener", opener, 0, self.highest)

    def next_deal(self, last: Keywords, winner: int | None) -> Keywords:
        # After the round of blanks there is none, which the match itself refuses.
        opener, first = max(int(last["opener"]) - 1, 0), int(last["first"]) + 1
        return {"opener": opener, "first": first % self.players}

    def plan(self, first: Keywords) -> tuple[str, ...]:
        numbers = range(int(first["opener"]), -1, -1)[: self.match_rounds]
        # Translators: names a round on the score sheet by its opening double. Very little room.
        return tuple(say("{number}s", number=number) for number in numbers)

    def winners(self, scores: Sequence[int], finished: bool) -> tuple[int, ...]:
        return tuple(n for n, score in enumerate(scores) if finished and score == min(scores))
