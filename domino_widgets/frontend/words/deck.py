"""The words of a lesson or quiz."""

from ...cards.numbers import NOT_KEPT
from ...cards.typed_words import NONE_IN_WORDS
from ...core.move_words import in_words, known_words
from ...core.phrases import Phrase, Phrasebook
from ...teaching.practice import MISSED_TITLE

say = Phrasebook(__file__)

_CARDS = {
    "progress": say("Progress"),
    # Translators: {standing} is a label such as "not answered", for a step or a question alike.
    "lesson": say("Step {number}, {standing}"),
    "quiz": say("Question {number}, {standing}"),
    "notePlace": say.about("a card with nothing to answer", "Note"),
    "stepPlace": say("Step {number} of {total}"),
    "quizPlace": say("Question {number} of {total}"),
    "answerBelow": say("There is no move to make here. Answer the question instead."),
    "yourAnswer": say("Your answer"),
    "check": say("Check"),
    "sureDrop": say("You have not finished giving your answer. Leave without it?"),
    "drop": say.about("a question, without answering it", "Leave"),
    "refuted": say("Not that move. See what follows:"),
    "whyBelow": say("Not that move. See why below."),
    "stepDone": say("This step is done. Go on to the next one."),
    "lastStepDone": say("This step is done, and it was the last."),
    "keep": say("Keep this answer"),
    "kept": say("Your answer: {answer}. You can change it until the test ends."),
    "gave": say("Your answer was {answer}."),
    "none": say("None of them"),
    "hint": say("Hint"),
    "anotherHint": say("Another hint"),
    "solution": say("Show the solution"),
    "reveal": say("Reveal the answer"),
    "sureReveal": say("Reveal the answer? This question will not score."),
    "restart": say("Do it again"),
    "startAgain": say("Start again"),
    "sureAgain": say("Start again? You will lose your answers."),
    "back": say.about("to the card before", "Back"),
    "next": say("Next"),
    "skip": say("Skip"),
    "finish": say("Finish"),
    "seeResult": say("See the result"),
}
# What an edit has meant for the learner.
_EDITS = {
    "edited": say("Some of this has changed since you began. Look again at: {numbers}."),
    "newEdit": say("This was added or changed after you began."),
    "againEdit": say("This has changed since you answered it, so it needs a new answer."),
    "standsEdit": say("This has changed since you answered it. Your answer still counts."),
    "leftOut": say("This was added or changed after you finished, so it is not in your total."),
}
# How a card stands.
_STANDINGS = {
    "open": say.about("a step or question", "not answered"),
    "tried": say.about("a step or question", "not solved"),
    "late": say.about("a step or question", "solved after a wrong try"),
    "right": say.about("a step or question", "right first time"),
    "shown": say.about("a step or question", "solution shown"),
    "answered": say.about("a step or question", "answered"),
    "unasked": say.about("a step or question", "added or changed after you finished, so left out"),
    "correct": say.about("a step or question", "right"),
    "wrong": say.about("a step or question", "wrong"),
    "note": say.about("a step or question", "a note, with no mark"),
}
STARS = say("{stars} of {most} stars")
_STARS = {
    "stars": STARS,
    "stars1": say("Solved, for one star"),
    "stars2": say("Good: two stars"),
    "stars3": say("Perfect: three stars"),
    "moreStars": say("More stars: step {number}"),
}
_CLOSING = {
    "recap": say("Recap"),
    "allSolved": say("Well done: you have solved every step"),
    "someSolved": say("Steps you have solved: {count} of {total}"),
    "playGame": say("Play a real game"),
    "resumeGame": say("Back to your game"),
    "lessonGo": say("Go to step {number}"),
    "quizGo": say("Go to question {number}"),
    "result": say("Result"),
    "scored": say("You scored {count} out of {total}"),
    "firstTry": say("A question scores when it is right at the first try."),
    "review": say("Choose a question’s number to see why."),
    "lastLook": say("Last look"),
    "someAnswered": say("You have answered {count} of {total}"),
    "mayChange": say("You can still change your answers. They are marked when the test ends."),
    "endTest": say("End the test"),
    "another": say("New questions"),
    "practiseMissed": say("Practise what I missed"),
    "whatIMissed": MISSED_TITLE,
    "backToQuiz": say("Back to the quiz"),
}
_NAMES = {
    "who": say("Who are you?"),
    "whoWhy": say(
        "Type your full name, as it is on the class list. "
        "If you have worked here before, the same name brings your answers back."
    ),
    "namesake": say(
        "Type your full name, as it is on the class list. "
        "If you are another {formerName}, add something to tell you apart."
    ),
    "resume": say("Go back to {name}"),
    "yourName": say("Your name"),
    "start": say("Start"),
    "isIt": say("Are you {name}?"),
    "checkName": say(
        "Check the spelling: your teacher finds your work by this name. "
        "There are no answers here under it yet."
    ),
    "renamed": say(
        "Work begun under this name is now under {renamedTo}. "
        "If it is yours, choose No and type that name. Otherwise you begin with no answers."
    ),
    "similar": say(
        "There are answers here under {similar}. "
        "If they are yours, go back to them. Otherwise you begin with no answers."
    ),
    "nameRight": say("Yes, begin"),
    "nameWrong": say("No, change it"),
    "whichOne": say("Carry on as {name}, or someone else?"),
    "carryOn": say("Carry on as {name}"),
    "someoneElse": say("Someone else"),
    "signOut": say("Not {name}?"),
    "editName": say("Correct my name"),
    "editWhy": say(
        "Do this only if you are {name}. You keep your questions and answers, and your "
        "teacher sees both names. If you have sent your work already, send it again afterwards."
    ),
    "rename": say("Correct it"),
    "rerunNamed": say(
        "Running the cell again would close your quiz. To do it, press those keys again."
    ),
}
_HANDING_IN = {
    "handIn": say("Hand in"),
    "sure": say("Have you finished? You cannot change your answers afterwards."),
    "sureHandIn": say(
        "You have left {count} unanswered. Hand in anyway? You cannot change anything afterwards."
    ),
    "sureEndTest": say(
        "You have left {count} unanswered. End the test anyway? "
        "You cannot change anything afterwards."
    ),
    "send": say("One step left: send your teacher the file, or paste the text where they ask."),
    "sendUnsure": say(
        "One step left. This site may block downloads, so copy your answers as text "
        "and send that to your teacher."
    ),
    "noDownload": say("If no file appeared, this site blocks downloads. Copy the text instead."),
    "sendDownloaded": say(
        "One step left: a file with your answers has just been downloaded. "
        "Send it to your teacher, or paste the text where they ask."
    ),
    "download": say("Download the file"),
    "downloadAgain": say("Download it again"),
    "notKept": NOT_KEPT,
    "copy": say("Copy the text"),
    "copied": say("Copied."),
    "copyByHand": say("The text is selected. Copy it with Ctrl+C, or ⌘C on a Mac."),
    "pasteLabel": say("Text to hand in"),
    "shared": say("Sharing this computer? Once your teacher has your work, take it off."),
    "clear": say("Clear my work"),
    "sureClear": say("Delete your answers from this computer? This cannot be undone."),
}
DECK_WORDS = _CARDS | _EDITS | _STANDINGS | _STARS | _CLOSING | _NAMES | _HANDING_IN


def notation_words() -> dict[str, str]:
    """The answer that stands in a test is held in English notation, and shown with these words."""
    translated = (word.name for word in known_words() if isinstance(word.name, Phrase))
    shown = {f"_{name}": in_words(name) for name in translated}
    return shown | {"_none": NONE_IN_WORDS}
