from domino_widgets.gamekit import Phrasebook
from domino_widgets.gamekit.line import LineGame, LineRules

say = Phrasebook(__file__)


class Sips(LineRules):
    name = "sips"
    title = say("Sips")
    draw_limit = 1

    def goal(self):
        return say.plural("Reach {count} point", "Reach {count} points", self.target)


GAME = LineGame(Sips, folder=__name__)
