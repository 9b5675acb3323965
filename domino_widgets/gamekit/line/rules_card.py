"""The rules card of a game on a line. It says of a variant only what its hooks leave true."""

from ...core.phrases import Phrasebook
from ...drawing.rules_card import as_sentence, options_of
from .round import LineRound
from .rules import LineRules

__all__ = ["line_card"]

say = Phrasebook(__file__)

# A variant may write these, and all that its card says is still certain.
_FOLLOWED = {"usual_hand", "tiles_for", "goal", "departures", "with_options", "check_number"}


def line_card(rules: LineRules) -> dict[str, list[str]]:
    """Draw's rules, as these options and hooks leave them.

    >>> from domino_widgets.gamekit.line.rules_card import line_card
    >>> "A blocked round" in line_card(dw.deal("draw").rules)
    True
    """
    can_score = say("In {game}, playing a tile can score.", game=rules.title)
    return {
        say("Tiles"): _tiles(rules),
        say("Teams"): _teams(rules),
        say("The first tile"): _lead(rules),
        say.about("a heading of the rules", "Your turn"): [
            say("Add one tile to either end of the line, so that equal numbers touch."),
            say("A double lies across the line, but the line never branches."),
            *[say("The round’s first double is called the spinner.")] * rules.has_spinner,
            say("Then the player on your left has a turn."),
        ],
        say("If nothing fits"): _stuck(rules),
        say("Scoring a tile"): [can_score] * rules.scores_in_play,
        say("Going out"): _going_out(rules),
        say("A blocked round"): _blocked(rules),
        say("Winning the match"): _match(rules),
    }


def usual_card(round_type: type, rules: LineRules) -> dict[str, list[str]]:
    """For a game that has no card of its own. It says so if that leaves anything in doubt."""
    own = [text for text in rules.departures() if text not in LineRules.departures(rules)]
    options = [*options_of(rules, LineRules.option_names()), *map(as_sentence, own)]
    card = line_card(rules) | {say("Options"): options}
    if round_type is not LineRound or not rules.keeps(*_unfollowed_hooks()):
        warning = [
            say(
                "{game} is built on Draw, and has rules of its own that are not written here.",
                game=rules.title,
            ),
            say("So any rule below may be different. If the board disagrees, the board is right."),
        ]
        return {say("Read this first"): warning} | card
    return card


def _unfollowed_hooks() -> list[str]:
    """Every method and property, as opposed to the settings and options."""
    return [
        name
        for name in dir(LineRules)
        if not name.startswith("_") and name not in _FOLLOWED
        for member in [getattr(LineRules, name)]
        if hasattr(member, "__get__") and not hasattr(member, "__self__")
    ]


def _tiles(rules: LineRules) -> list[str]:
    takes = say.plural(
        "Each of the {players} players takes {count} tile.",
        "Each of the {players} players takes {count} tiles.",
        rules.tiles_each,
        players=rules.players,
    )
    return [_set(rules), takes, _left_over(rules), say("The dots on a tile are called pips.")]


def _set(rules: LineRules) -> str:
    size = len(rules.tile_set)
    if not rules.keeps("tile_set"):
        return say.plural("The set has {count} tile.", "The set has {count} tiles.", size)
    return say.plural(
        "Use a double-{highest} set, which has {count} tile.",
        "Use a double-{highest} set, which has {count} tiles.",
        size,
        highest=rules.highest,
    )


def _left_over(rules: LineRules) -> str:
    rest = len(rules.tile_set) - rules.players * rules.tiles_each
    if not rest:
        return say("No tiles are left over.")
    if rules.draw_limit == 0:
        return say.plural(
            "That leaves {count} tile face down and out of play.",
            "That leaves {count} tiles face down and out of play.",
            rest,
        )
    return say.plural(
        "That leaves {count} tile face down, as the boneyard.",
        "That leaves {count} tiles face down, as the boneyard.",
        rest,
    )


def _teams(rules: LineRules) -> list[str]:
    if not rules.keeps("side"):
        return [say("{game} has its own rule for who scores together.", game=rules.title)]
    partners = say("Play in two teams. Partners sit opposite each other and share a score.")
    return [partners] * rules.teams


def _lead(rules: LineRules) -> list[str]:
    no_double = say(
        "If nobody has a double, the tile with most pips begins. "
        "If two are equal, the one with the larger half does."
    )
    if rules.lead == "highest":
        return [say("Whoever has the highest double must play it to begin the round."), no_double]
    if rules.leads_any:
        first = [say("A player chosen by lot begins, with any tile.")]
    else:
        first = [
            say("Whoever has the highest double must begin the first round with it."),
            no_double,
        ]
    later = {
        "any": say("In each new round, the next player to the left begins."),
        "next": say("In each new round, the next player to the left begins, with any tile."),
        "winner": say(
            "Whoever wins a round begins the next, with any tile. "
            "If nobody wins, the same player begins again."
        ),
    }
    return [*first, later[rules.lead] if rules.keeps("next_deal") else ""]


def _stuck(rules: LineRules) -> list[str]:
    drawable = len(rules.tile_set) - rules.players * rules.tiles_each - rules.kept_back
    if drawable <= 0:
        return [
            say("Pass. Nobody draws a tile in this game."),
            say("You may not pass while a tile fits."),
        ]
    if rules.draw_limit is None:
        draw = say("Draw from the boneyard until a tile fits, and play it.")
    else:
        draw = say.plural(
            "Draw at most {count} tile from the boneyard. Play the first that fits, or else pass.",
            "Draw at most {count} tiles from the boneyard. Play the first that fits, or else pass.",
            rules.draw_limit,
        )
    if rules.reserve:
        last = say.plural(
            "When the boneyard is down to {count} tile, pass instead.",
            "When the boneyard is down to {count} tiles, pass instead.",
            rules.reserve,
        )
    else:
        last = say("When the boneyard is empty, pass instead.")
    return [draw, last, say("You may not draw or pass while a tile fits.")]


def _own_winnings(rules: LineRules) -> str:
    """Empty if the winner of a round scores as in Draw."""
    if rules.keeps("winnings", "others_pips"):
        return ""
    return rules.winnings_text or say("{game} has its own way to score a round.", game=rules.title)


def _going_out(rules: LineRules) -> list[str]:
    if rules.teams:
        score = say("Your team scores all the pips that the other team still holds.")
    elif rules.players == 2:
        score = say("You score all the pips that the other player still holds.")
    else:
        score = say("You score all the pips that the other players still hold.")
    return [say("Play your last tile, and you win the round."), _own_winnings(rules) or score]


def _blocked(rules: LineRules) -> list[str]:
    blocked = say("When everyone has passed in turn with nothing to draw, the round is blocked.")
    if not rules.keeps("block_winner"):
        own = say("{game} has its own rule for who wins it, if anyone does.", game=rules.title)
        return [blocked, own]
    if rules.teams:
        wins = say(
            "The team with fewer pips in its two hands wins it. If they are equal, nobody does."
        )
        score = say("That team scores all the other team’s pips, with nothing subtracted.")
    else:
        wins = say("The hand with fewest pips wins it. If there is a tie for fewest, nobody does.")
        score = (
            say("The winner scores the pips in every other hand, minus their own pips.")
            if rules.subtracts
            else say("The winner scores the pips in every other hand, with nothing subtracted.")
        )
    return [blocked, wins, "" if _own_winnings(rules) else score]


def _match(rules: LineRules) -> list[str]:
    if not rules.keeps("goal"):
        return [as_sentence(rules.goal())]
    if not rules.keeps("winners", "total_after"):
        own = say(
            "{game} has its own rule for this. Its target is {target}.",
            game=rules.title,
            target=rules.target,
        )
        return [own]
    if rules.teams:
        wins = say.plural(
            "The first team to reach {count} point wins.",
            "The first team to reach {count} points wins.",
            rules.target,
        )
    else:
        wins = say.plural(
            "The first player to reach {count} point wins.",
            "The first player to reach {count} points wins.",
            rules.target,
        )
    return [say("Deal again after each round. Scores carry over."), wins]
