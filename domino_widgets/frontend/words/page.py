"""What only static pages say."""

from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

PAGE_WORDS = {
    # There is no cell to run, so nothing to warn of.
    "rerunNamed": "",
    "waiting": say("One moment, please."),
    "loading": say("One moment: Python is loading (about 7\u00a0MB, once)…"),
    "moveWaits": say("This move will be made when Python has loaded (about 7\u00a0MB, once)…"),
    "levelWaits": say("The level will change when Python has loaded (about 7\u00a0MB, once)…"),
    "noNetwork": say(
        "Python could not be downloaded, or was changed on its way. Check your connection, then "
        "try again. With no internet, ask your teacher for a copy exported with a local runtime."
    ),
    "noScript": say(
        "Python could not be loaded from {script}. Check your connection, then try again. "
        "If that does not help, tell your teacher: that file must be copied along with this page."
    ),
    "noStart": say(
        "Python could not run in this browser ({cause}). Try again, "
        "or use a recent Chrome, Edge, Firefox or Safari."
    ),
    "forbidden": say(
        "This site does not let the game run. Show this to your teacher. "
        "The site’s content security policy must allow: {policy}"
    ),
    "tooLate": say("The game had moved on before that move could be made. Choose again."),
    "otherTab": say("This game has gone on in another tab. Here it is as it now stands."),
    "noStorage": say("This browser is not keeping your work here, so do not reload the page."),
}
NO_SCRIPT = say("This page needs JavaScript.")
