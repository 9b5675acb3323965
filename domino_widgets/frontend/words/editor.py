"""The controls of the editor."""

from ...core.phrases import Phrasebook
from .deck import DECK_WORDS

say = Phrasebook(__file__)

EDITOR_WORDS = {
    "putIn": say("{name} {note}: put tiles here"),
    "pickFirst": say("Pick a tile first."),
    "placeKeys": say("Press a player’s number, 0 for the boneyard, or Shift+arrow for an end."),
    "turnRound": say("Turn round"),
    "choosePlace": say("Now choose a place, or pick more tiles."),
    "copied": DECK_WORDS["copied"],
    "copyByHand": DECK_WORDS["copyByHand"],
}
