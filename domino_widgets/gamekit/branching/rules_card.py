"""The rules card of a game whose table branches."""

from ...core.phrases import Phrasebook
from ...core.text import listed
from ..countdown.rules_card import countdown_card
from .rules import BranchingRules

say = Phrasebook(__file__)


def branching_card(rules: BranchingRules) -> dict[str, list[str]]:
    """The ready-made card, as a dict from each heading to its sentences.

    >>> from domino_widgets.gamekit.branching.rules_card import branching_card
    >>> print(branching_card(dw.deal("spinners").rules)["Winning the match"][0])
    Play 10 rounds.
    """
    takes = say.plural(
        "The opener must take {count} tile before anything else is played.",
        "The opener must take {count} tiles before anything else is played.",
        rules.opener_plays,
    )
    turn = [
        say("Add one tile to an open end, so that equal numbers touch. Play passes to the left.")
    ]
    doubles = [
        say.plural(
            "A double must take {count} tile before anything else is played. "
            "It becomes an open end.",
            "A double must take {count} tiles before anything else is played. "
            "Each becomes an open end.",
            rules.double_plays,
        )
    ]
    if rules.wilds:
        turn.append(say("A star matches any number. It must be the half that touches."))
        doubles += [
            say("The double star is a double of the number that it covers."),
            say("A double may be one of another double’s tiles. Then it needs none of its own."),
        ]
    play = {say("Your turn"): turn, say("Later doubles"): doubles}
    return countdown_card(rules, [*_who_opens(rules), takes], play)


def _who_opens(rules: BranchingRules) -> list[str]:
    if not rules.opener_is_dealt:
        return [say("The double of that number is set in the middle before the deal.")]
    openers = rules.openers(rules.highest)
    if openers != BranchingRules.openers(rules, rules.highest):
        first = say(
            "In the first round, the first of these that was dealt opens: {openers}.",
            openers=listed(openers),
        )
    elif rules.wilds:
        return [
            say("The double of that number opens. If it was not dealt, the double star opens."),
            say("If neither was dealt, take turns to draw one tile, until someone can open."),
        ]
    else:
        first = say("The double of that number opens.")
    return [first, say("If nobody can open, take turns to draw one tile, until someone can.")]
