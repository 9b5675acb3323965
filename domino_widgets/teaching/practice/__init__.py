"""Endless questions, chosen from what one learner has got right and wrong."""

from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

# Every widget's words are listed with this, and a board should not have to load practice for it.
MISSED_TITLE = say("Extra practice (not saved)")
