"""The rules card of Mexican Train."""

from ...gamekit import Phrasebook
from ...gamekit.countdown.rules_card import countdown_card
from .rules import TrainRules

say = Phrasebook(__file__)


def rules_card(rules: TrainRules) -> dict[str, list[str]]:
    opening = [
        say("The double of that number is the engine. It is set in the middle before the deal."),
        say("Each player has a train, and the Mexican train is shared. All start from the engine."),
    ]
    play = {
        say("Your turn"): [
            say(
                "Add one tile to your own train, the Mexican train, or a train with a marker, "
                "so that equal numbers touch. Play passes to the left."
            ),
        ],
        say("Doubles"): [
            say("A double must be covered before anything else is played, on anyone’s train."),
            say("Its player moves again at once, and may draw one tile for that."),
            say(
                "If every other tile with its number is on the table, "
                "it needs no cover, and the turn ends."
            ),
        ],
    }
    stuck = say(
        "Passing puts a marker on your train, which comes off only when you play there. "
        "A new marker gives everyone else another turn before the round can be blocked."
    )
    return countdown_card(rules, opening, play, stuck)


RULES_CARD = rules_card
