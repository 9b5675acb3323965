"""The rules card of Spinners."""

from ...gamekit import WILD_PIPS, Phrasebook
from .layout import OWED_TO_A_DOUBLE
from .rules import FIRST_OPENER, SpinnersRules

say = Phrasebook(__file__)


def rules_card(rules: SpinnersRules) -> dict[str, list[str]]:
    size, wilds = len(rules.tile_set), sum(tile.is_wild for tile in rules.tile_set)
    return {
        say("Tiles"): [
            say.plural(
                "Use a double-{top} set and {wilds} wild tiles, "
                "which have a star: {count} tile in all.",
                "Use a double-{top} set and {wilds} wild tiles, "
                "which have a star: {count} tiles in all.",
                size,
                top=FIRST_OPENER,
                wilds=wilds,
            ),
            say.plural(
                "Each of the {players} players takes {count} tile.",
                "Each of the {players} players takes {count} tiles.",
                rules.tiles_each,
                players=rules.players,
            ),
            say.plural(
                "That leaves {count} tile face down, as the boneyard.",
                "That leaves {count} tiles face down, as the boneyard.",
                size - rules.players * rules.tiles_each,
            ),
        ],
        say("Opening a round"): [
            say(
                "Each round has a number. It is usually {first} in the first round, "
                "and goes down by one each round. No round comes after 0.",
                first=FIRST_OPENER,
            ),
            say("The double of that number opens. If it was not dealt, the double star opens."),
            say("If neither was dealt, take turns to draw one tile, until someone can open."),
            say.plural(
                "The opener must take {count} tile before anything else is played.",
                "The opener must take {count} tiles before anything else is played.",
                rules.opener_plays,
            ),
        ],
        say("Your turn"): [
            say(
                "Add one tile to an open end, so that equal numbers touch. Play passes to the left."
            ),
            say("A star matches any number. It must be the half that touches."),
        ],
        say("Later doubles"): [
            say.plural(
                "A double must take {count} tile before anything else is played. "
                "It becomes an open end.",
                "A double must take {count} tiles before anything else is played. "
                "Each becomes an open end.",
                OWED_TO_A_DOUBLE,
            ),
            say("The double star is a double of the number that it covers."),
            say("A double may be one of another double’s tiles. Then it needs none of its own."),
        ],
        say("If nothing fits"): [
            say(
                "Draw one tile. Play it if it fits, or else pass. "
                "If the boneyard is empty, just pass."
            ),
            say("You may not draw or pass while a tile fits, even a wild one."),
        ],
        say("The end of a round"): [
            say(
                "It ends when someone plays their last tile, "
                "or when the boneyard is empty and everyone has passed in turn."
            ),
            say(
                "Everyone adds the pips left in their own hand to their total. "
                "A star counts {wild}.",
                wild=WILD_PIPS,
            ),
        ],
        say("Winning the match"): [
            say.plural("Play {count} round.", "Play {count} rounds.", rules.match_rounds),
            say("The lowest total wins. Equal totals share the win."),
        ],
    }


RULES_CARD = rules_card
