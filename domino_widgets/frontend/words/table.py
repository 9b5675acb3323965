"""The words on and round the felt."""

from ...core.phrases import Phrasebook

say = Phrasebook(__file__)

TABLE_WORDS = {
    "hand": say("Tiles in hand"),
    "arrange": say("To arrange your tiles, drag them, or hold Shift and press an arrow key."),
    "arranged": say("{tile} is now number {place} of {count}."),
    "table": say.about("where tiles are played", "Table"),
    "score": say("score"),
    "log": say("What happened"),
    "chooseEnd": say("Now choose where it goes."),
    "tileFirst": say("Choose a tile from your hand first."),
    "unfold": say("Show the whole line"),
    "fold": say("Fold the line"),
    "ends": say("Open ends"),
    "zoomIn": say("Zoom in"),
    "zoomOut": say("Zoom out"),
    "fit": say.about("zoom to show it all", "Fit"),
    "rules": say("Rules"),
    "fullScreen": say("Full screen"),
    "leaveFullScreen": say("Leave full screen"),
}
