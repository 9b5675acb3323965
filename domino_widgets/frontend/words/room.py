"""The words of a room: on a pupil's screen, and on the teacher's."""

from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

ROOM_WORDS = {
    "rerunNamed": "",
    "waiting": say("The room is not answering yet. Keep this page open."),
    "reconnecting": say("Reconnecting to the room… Keep this page open."),
    "joinTitle": say("Join the room"),
    "joinName": say("Your name, as on the class list"),
    "roomCode": say("Room code"),
    "join": say("Join"),
    "joining": say("Joining…"),
    "useThisTab": say("Use this tab"),
    "notYou": say("Not you?"),
    "sureLeave": say("Leave this seat? Its work is kept, but only your teacher can give it back."),
    "leave": say.about("a seat in a room", "Leave"),
    "wholeClass": say("For the whole class"),
    "keptForAll": say("Your answer: {answer}. You can change it until time is up."),
}
_JOINING = {
    "joinTab": say.about("a tab of the teacher's screen", "Join"),
    "workTab": say.about("a tab of the teacher's screen", "Work"),
    "questionTab": say.about("a tab of the teacher's screen", "Question"),
    "tablesTab": say.about("a tab of the teacher's screen", "Tables"),
    "onScreens": say("on the pupils’ screens"),
    "goTo": say("Go to"),
    "alsoAt": say("If that fails, try: {sites}"),
    "qr": say("A QR code of the room’s address"),
    "onlyHere": say("Only this computer can join so far."),
    "openUp": say("Open to the network"),
    "sureOpenUp": say(
        "Open the room to this network? Anyone on it who has the code can then join."
    ),
    "keepHere": say("Close to the network"),
    "sureKeepHere": say("Close the room to the network? Pupils on other devices will be cut off."),
    "lock": say("Lock the room"),
    "unlock": say("Unlock the room"),
    "lockedNote": say("Locked: nobody new can join."),
    "locked": say.about("a room", "Locked"),
    "hideNames": say("Hide names"),
    "showNames": say("Show names"),
    "joined": say("Here: {here} of {total}"),
    "nobodyYet": say("Nobody has joined yet."),
    "choosePupil": say("Choose a name to correct or remove it."),
    "away": say.about("a pupil who is not connected", "away"),
    "renamePupil": say("Rename"),
    "pupilName": say("Name"),
    "removePupil": say("Remove"),
    "sureRemove": say(
        "Take {name} out of the room? Their work is kept, but is left out of the marks."
    ),
    "allow": say("Allow"),
    "ignore": say("Ignore"),
    "closedRoom": say("The room is closed. Everything in it is saved."),
    "runAgain": say("The class is waiting. Run the cell again that set their work or question."),
    "showClass": say("Show this to the class"),
    "pause": say("Pause the class"),
}
_WORK = {
    "noWork": say("No work is set. In a cell, call room.set() with a lesson, a quiz or a course."),
    "pupil": say("Pupil"),
    "place": say("Progress"),
    "rightCell": say.about("a cell of the class's grid", "right"),
    "lateCell": say.about("a cell of the class's grid", "right after a wrong try"),
    "wrongCell": say.about("a cell of the class's grid", "wrong"),
    "partlyCell": say.about("a cell of the class's grid", "learning"),
    "openCell": say.about("a cell of the class's grid", "not answered"),
    "unreachedCell": say.about("a cell of the class's grid", "not reached"),
    "atCell": say.about("a cell of the class's grid", "is here now"),
    "mistakes": say("Commonest mistakes"),
    "noMistakes": say("None so far."),
    "mistake": say("Question {number}: “{answer}”"),
    "howMany": say("Pupils: {count}"),
    "askAll": say("Ask everybody"),
    "stuck": say("May need help"),
    "collect": say("Collect the work"),
    "sureCollect": say(
        "End this for everybody? They will see their marks, and can change nothing."
    ),
    "collected": say("Collected. Pupils can see their marks."),
    "reopen": say("Open it to those who missed it"),
    "editedWork": say("The questions have changed since some pupils answered them"),
    "mistakeIn": say("Question {number}"),
    "saveMarks": say("Save the marks"),
}
_QUESTIONS = {
    "answeredSoFar": say("Answered: {answered} of {pupils}"),
    "revealAll": say("Reveal"),
    "newQuestion": say("Ask another"),
    "onTopic": say("A new question on a rule"),
    "topic": say("Rule"),
    "poll": say("Poll"),
    "pollPrompt": say("Your question"),
    "pollChoices": say("Its choices, one to a line"),
}
_TABLES = {
    "game": say("Game"),
    "perTable": say("Players at a table"),
    "partners": say("4, as partners"),
    "seatClass": say("Seat the class by lot"),
    "seatAgain": say("New seating"),
    "leavesGames": say("The games in progress will be left unfinished."),
    "tableNumber": say("Table {number}"),
    "project": say("Project"),
    "allTables": say("All tables"),
    "unseated": say("Waiting for a seat: {names}"),
    "seatWaiting": say("Seat them"),
    "cover": say("Put a bot in"),
    "uncover": say("Give it back"),
    "covered": say("a bot is playing"),
    "standings": say("Standings"),
    "matchesWon": say("Matches"),
    "roundsWon": say("Rounds"),
    "points": say("Score"),
}
DESK_WORDS = _JOINING | _WORK | _QUESTIONS | _TABLES
