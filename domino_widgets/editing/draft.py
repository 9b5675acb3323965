"""A position that is being set up. Each tile is in one place, and nothing else need be right."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from ..core.errors import DominoError
from ..core.phrases import Phrasebook
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import SeededRandom
from ..core.tiles import Tile, Tiles
from ..drawing.sketch import Sketch
from ..drawing.view import seat_names
from ..play.dealing import deal, position, rules_for, wrongly_empty
from ..registry import game_named, game_of

say = Phrasebook(__file__)


@dataclass(frozen=True)
class Draft:
    """Immutable. `options` are the game's, and any deal keywords other than `first`."""

    game: str
    hands: tuple[Tiles, ...]
    table: Sketch
    options: Mapping[str, Any] = field(default_factory=dict)
    boneyard: Tiles = field(default_factory=Tiles)
    turn: int = 0
    # Whether the tiles that are placed nowhere are drawn after the boneyard's, or are out of play.
    draws_unplaced: bool = True

    @classmethod
    def empty(cls, game: str, players: int | None, options: Mapping[str, Any]) -> Self:
        # A deal refuses a bad option now, since no move of a tile could put it right.
        dealt = deal(game, players, seed=0, **options)
        rules, settled = dealt.rules, {**dealt.start.keywords, **dealt.rules.options}
        chosen = {k: settled.get(k, v) for k, v in options.items() if v is not None}
        turn, table = int(chosen.pop("first", 0)), game_of(rules).view.sketch()
        return cls(rules.name, (Tiles(),) * rules.players, table, chosen, turn=turn)

    @classmethod
    def of(cls, played: Round) -> Self:
        """A round as it stands, or as it was dealt if its game's table cannot be set up."""
        rules, kind = played.rules, game_of(played.rules).view.sketch
        played = played if kind.holds_play else played.rewound(0)
        options, table = rules.unusual_options(players=rules.players), kind.of(played)
        options |= {k: v for k, v in played.start.keywords.items() if k in rules.deal_keywords}
        first = options.pop("first", 0)
        turn = (played.turn or 0) if table.tiles else first
        draft = cls(rules.name, played.hands, table, options, played.boneyard, turn)
        return replace(draft, draws_unplaced=not draft.unplaced)

    @cached_property
    def rules(self) -> Rules:
        return _rules(self.game, len(self.hands), self.options)

    @property
    def unplaced(self) -> Tiles:
        placed = {*self.table.tiles, *self.boneyard, *(t for hand in self.hands for t in hand)}
        placed.update(self.rules.set_aside(self.options))
        return Tiles(tile for tile in self.rules.tile_set if tile not in placed)

    @property
    def player_counts(self) -> list[int]:
        """The numbers of players that its options allow."""
        fewest, most = self.rules.player_range
        return [n for n in range(fewest, most + 1) if _allows(self.game, n, self.options)]

    def without(self, tiles: Sequence[Tile]) -> Self:
        hands = tuple(_less(hand, tiles) for hand in self.hands)
        table, boneyard = self.table.without(tiles), _less(self.boneyard, tiles)
        return replace(self, hands=hands, table=table, boneyard=boneyard)

    def with_held(self, tiles: Sequence[Tile], seat: int) -> Self:
        rest = self.without(tiles)
        hands = list(rest.hands)
        hands[seat] = Tiles(sorted([*hands[seat], *tiles]))
        return replace(rest, hands=tuple(hands))

    def with_drawn(self, tiles: Sequence[Tile]) -> Self:
        """With these at the back of the boneyard."""
        rest = self.without(tiles)
        return replace(rest, boneyard=Tiles([*rest.boneyard, *tiles]))

    def with_laid(self, tiles: Sequence[Tile], target: str) -> Self:
        return replace(self.without(tiles), table=self.table.with_tiles(tiles, target))

    def with_players(self, count: int) -> Self:
        hands = (*self.hands, *[Tiles()] * count)[:count]
        return replace(self, hands=hands, turn=self.turn if self.turn < count else 0)

    def cleared(self) -> Self:
        return self.empty(self.game, len(self.hands), self.options)

    def filled(self, rng: SeededRandom) -> Self:
        """With unplaced tiles dealt round, until each hand is as large as in a deal."""
        draft = self
        for tile in rng.shuffled(self.unplaced):
            size, seat = min((len(hand), seat) for seat, hand in enumerate(draft.hands))
            if size >= self.rules.tiles_each:
                break
            draft = draft.with_held([tile], seat)
        return draft

    @property
    def keywords(self) -> dict[str, Any]:
        """What `dw.position` is given. They leave nothing to chance."""
        given: dict[str, Any] = {**self.table.keywords(), "hands": [*map(str, self.hands)]}
        if self.turn:
            given["turn" if self.table.tiles else "first"] = self.turn
        if not self.table.has_boneyard or (self.draws_unplaced and not self.boneyard):
            given["seed"] = 0
        else:
            rest = SeededRandom("boneyard").shuffled(self.unplaced) if self.draws_unplaced else []
            given["boneyard"] = str(Tiles([*self.boneyard, *rest]))
        return {**given, **self.options}

    @property
    def position(self) -> Round | None:
        return self._checked[0]

    @property
    def faults(self) -> list[str]:
        return self._checked[1]

    @cached_property
    def _checked(self) -> tuple[Round | None, list[str]]:
        names, begun = seat_names(len(self.hands)), self.table.holds_play and self.table.tiles
        empty = wrongly_empty(self.hands, bool(begun))
        faults = [say("{name} has no tiles.", name=names[seat]) for seat in empty]
        if faults := [*faults, *self.table.faults()]:
            return None, faults
        # A game may have checks of its own, which need a round.
        try:
            return position(self.game, **self.keywords), []
        except DominoError as refusal:
            return None, [str(refusal)]


def _less(group: Tiles, tiles: Sequence[Tile]) -> Tiles:
    return Tiles(tile for tile in group if tile not in tiles)


def _rules(game: str, players: int | None, options: Mapping[str, Any]) -> Rules:
    of_a_deal = game_named(game).rules.deal_keywords
    return rules_for(game, players, {k: v for k, v in options.items() if k not in of_a_deal})


def _allows(game: str, players: int, options: Mapping[str, Any]) -> bool:
    try:
        _rules(game, players, options)
    except DominoError:
        return False
    return True
