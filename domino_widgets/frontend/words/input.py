"""What is said about a click or a key, and about Python not answering it."""

from ...controllers.controller import MOVED_ON
from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

INPUT_WORDS = {
    "cancel": say("Cancel"),
    "doubleClick": say("That was a double click, so it counted once."),
    "doublePress": say("That was a double press, so it counted once."),
    "waiting": say(
        "Python is not answering. If a cell is running, your click will count when it ends. "
        "If the kernel has stopped or restarted, run this cell again."
    ),
    "reviewing": say("The coach is going through the round. That can take a few seconds."),
    "notCounted": MOVED_ON,
    "gone": say("Python has stopped. No work is lost. To carry on, run this cell again."),
    "goneUnsaved": say(
        "Python has stopped, and your work here was not saved. To start again, run this cell again."
    ),
    "offline": say(
        "The connection to Python is lost. Keep this page open and check your network. "
        "If it does not come back, choose Reconnect to Kernel in the Kernel menu."
    ),
    "rerun": say(
        "Running the cell again would lose your work here. To do it, press those keys again."
    ),
}
