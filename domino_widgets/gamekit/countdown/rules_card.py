"""The parts of a rules card that such games word alike."""

from ...core.phrases import Phrasebook, joined
from ...core.tiles import WILD_PIPS
from .rules import CountdownRules

say = Phrasebook(__file__)

__all__ = ["countdown_card"]


def countdown_card(
    rules: CountdownRules, opening: list[str], play: dict[str, list[str]], stuck: str = ""
) -> dict[str, list[str]]:
    """A whole card, round a game's own words on the opening, on play and on being stuck."""
    return {
        say("Tiles"): [
            _the_set(rules),
            say.plural(
                "Each of the {players} players takes {count} tile.",
                "Each of the {players} players takes {count} tiles.",
                rules.tiles_each,
                players=rules.players,
            ),
            say.plural(
                "That leaves {count} tile face down, as the boneyard.",
                "That leaves {count} tiles face down, as the boneyard.",
                rules.to_deal - rules.players * rules.tiles_each,
            ),
        ],
        say("Opening a round"): [
            say(
                "Each round has a number. It is usually {first} in the first round, "
                "and goes down by one each round. No round comes after 0.",
                first=rules.highest,
            ),
            *opening,
        ],
        **play,
        say("If nothing fits"): [
            say(
                "Draw one tile. Play it if it fits, or else pass. "
                "If the boneyard is empty, just pass."
            ),
            say("You may not draw or pass while a tile fits, even a wild one.")
            if rules.wilds
            else say("You may not draw or pass while a tile fits."),
            stuck,
        ],
        say("The end of a round"): [
            say(
                "It ends when someone plays their last tile, "
                "or when the boneyard is empty and everyone has passed in turn."
            ),
            joined(
                [
                    say("Everyone adds the pips left in their own hand to their total."),
                    say("A star counts {wild}.", wild=WILD_PIPS) if rules.wilds else "",
                ]
            ),
            *special_tiles(rules),
        ],
        say("Winning the match"): [
            say.plural("Play {count} round.", "Play {count} rounds.", rules.match_rounds),
            say("The lowest total wins. Equal totals share the win."),
        ],
    }


def special_tiles(rules: CountdownRules) -> list[str]:
    """A sentence for each tile that costs something other than its pips."""
    return [
        say("{tile} counts {points}.", tile=tile, points=rules.penalty(tile))
        for tile in rules.tile_set
        if rules.penalty(tile) != tile.pips
    ]


def _the_set(rules: CountdownRules) -> str:
    size, top = len(rules.tile_set), rules.highest
    if rules.wilds:
        return say.plural(
            "Use a double-{top} set and {wilds} wild tiles, "
            "which have a star: {count} tile in all.",
            "Use a double-{top} set and {wilds} wild tiles, "
            "which have a star: {count} tiles in all.",
            size,
            top=top,
            wilds=sum(tile.is_wild for tile in rules.tile_set),
        )
    return say.plural(
        "Use a double-{top} set, which has {count} tile.",
        "Use a double-{top} set, which has {count} tiles.",
        size,
        top=top,
    )
