"""What a course's contents and navigation say."""

from collections.abc import Sequence

from ...core.phrases import Phrasebook, reworked
from ...core.text import shortened
from .deck import STARS

say = Phrasebook(__file__)

_LONGEST_LABEL = 32

COURSE_WORDS = {
    "stars": STARS,
    "starsWon": say("Stars: {stars}"),
    "course": say("Course"),
    "contents": say("Contents"),
    "place": say("{number} of {total}"),
    "part": say.about("of a course", "Part {number}"),
    "prevItem": say("Previous: {title}"),
    "nextItem": say("Next: {title}"),
    "finish": say.about("of a course", "End"),
    "finishItem": say("End of the course: back to the contents"),
    "start": say("Start: {title}"),
    "carryOn": say("Carry on: {title}"),
    "tally": say("{done} of {total} done"),
    "allDone": say("All done. Well done!"),
    "new": say("Not started"),
    "begun": say("Begun"),
    "done": say.about("an item of a course", "Done"),
    "begunBy": say("Begun by {name}"),
    "doneBy": say("Done by {name}"),
    "scored": say("Done: {score} of {total} right"),
    "learnt": say("{score} of {total} learnt"),
    "keptHere": say(
        "This list shows what has been done in this browser, by anyone who uses it. "
        "A test shows its marks only on its own page."
    ),
    "notKept": say(
        "This browser is not keeping your work. You can still do everything here, but "
        "finish each page, and hand it in if it asks, before you leave it."
    ),
}
KIND_WORDS = {
    "lesson": say("Lesson"),
    "quiz": say("Quiz"),
    "test": say.about("a kind of item", "Test"),
    "practice": say("Practice"),
    "replay": say("Game to watch"),
    "board": say("Game to play"),
    "puzzle": say("Puzzle"),
    "question": say("Question"),
    "note": say("Reading"),
}


def next_label(later: Sequence[str]) -> str:
    """The button on a closing page, given the titles of the items that follow."""
    if not later:
        return COURSE_WORDS["contents"]
    return say("Next: {title}", title=reworked(later[0], shortened, _LONGEST_LABEL))
