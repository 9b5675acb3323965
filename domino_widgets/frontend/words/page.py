"""What only static pages say."""

from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

PAGE_WORDS = {
    # There is no cell to run, so nothing to warn of.
    "rerunNamed": "",
    "waiting": say("Your move will be made as soon as the game has loaded."),
    "loading": say("Loading the game’s Python (about 6 MB, once)…"),
    "starting": say("Starting the game…"),
    "noNetwork": say(
        "The game’s Python could not be downloaded, or was changed on its way. Check your "
        "connection, then make the move again. With no internet, ask your teacher for a copy "
        "exported with a local runtime."
    ),
    "noScript": say(
        "The game’s Python could not be loaded from {script}. That file must be copied "
        "along with this page. Put it there, then make the move again."
    ),
    "noStart": say(
        "The game could not start in this browser ({cause}). Make the move again, "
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
# What differs in a page of practice, which has no moves to make again.
PRACTICE_PAGE_WORDS = {
    "waiting": say("One moment, please."),
    "loading": say("Loading Python (about 6 MB, once)…"),
    "starting": say("Starting…"),
    "noNetwork": say(
        "Python could not be downloaded, or was changed on its way. Check your connection, then "
        "press Start. With no internet, ask your teacher for a copy exported with a local runtime."
    ),
    "noScript": say(
        "Python could not be loaded from {script}. That file must be copied along with "
        "this page. Put it there, then press Start."
    ),
    "noStart": say(
        "Practice could not run in this browser ({cause}). Press Start to try again, "
        "or use a recent Chrome, Edge, Firefox or Safari."
    ),
}
NO_SCRIPT = say("This page needs JavaScript.")
