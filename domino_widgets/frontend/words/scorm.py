"""What a SCORM package says. To a pupil, the LMS is their school's site."""

from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

LAUNCH_WORDS = {
    "absent": say("This page cannot reach your school’s site, so your work is not being saved."),
    "unread": say(
        "Your school’s site did not send your earlier work, so nothing new is being saved."
    ),
    "refused": say("Your school’s site is not saving your work just now."),
    "locked": say(
        "Your earlier work cannot be read, so nothing new is being saved. "
        "Any mark that you have stays as it is. Tell your teacher."
    ),
    "superseded": say(
        "Your school’s site has other work of yours, so this page is not saving. "
        "Open it again to go back to that work."
    ),
    "noCredit": say("You are only looking: nothing that you do now is saved or changes your mark."),
    "lost": say(
        "Your earlier answers cannot be read, so you are starting again. Tell your teacher."
    ),
    "lostButMarked": say(
        "Your earlier answers cannot be read, so you are starting again. "
        "Your mark stays until you beat it. Tell your teacher."
    ),
    "reopened": say(
        "Your school’s site closed this too soon, but you can carry on. "
        "Keep the file at the end, in case your mark there does not change."
    ),
    "byHand": say("Keep this page open. At the end of each lesson or quiz you can hand in a file."),
    "retry": say("Try now"),
    "opensLater": say("There is no connection. That page will open once you are back online."),
    "stay": say("Stay here"),
    "askName": say("Type your full name, as it is on the class list."),
    "start": say("Start"),
    "editName": say("Correct my name"),
    "rename": say("Correct it"),
    "saving": say("Saving…"),
    "saved": say("Saved."),
    "notSaved": say("Not saved yet."),
    "toContents": say("Back to the contents"),
    "keptHere": say("Your work on this page is kept on this computer only."),
    "notResumed": say("This page starts afresh each time that you open the course."),
    "mark": say("Your mark is {score}%."),
    "markSoFar": say("Your mark so far is {score}%."),
    "partsGone": say(
        "Some work of yours was on a part that has been taken out. It no longer counts."
    ),
}
CARD_WORDS = {
    "sealed": say("Your answers are final"),
    "sealedWhy": say("A test shows its marks only when your school’s site has saved it."),
    "changedSince": say(
        "You finished this before, and it cannot be shown as it was then. "
        "Your result stays as it is, and nothing that you do here now is saved."
    ),
    "firstTries": say("Your mark counts only your very first tries: {right} out of {total}."),
}
# Under a course's contents.
FROM_QUIZZES = say("Your mark comes from the quizzes and tests.")
FROM_LESSONS = say("Your mark comes from your first tries in the lessons.")
