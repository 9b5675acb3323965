"""How All Fives looks once the spinner is down."""

from ...gamekit import Phrasebook, joined
from ...gamekit.line.view import CountingView
from ...gamekit.views import Outcome, Table, Target
from .arms import cross_layout
from .round import FivesSeen
from .sketch import CrossSketch

say = Phrasebook(__file__)

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}


class FivesView(CountingView):
    seen: FivesSeen
    sketch = CrossSketch

    def laid_table(self) -> Table:
        cross = self.seen.cross
        if not cross.spinner:
            return super().laid_table()
        size = say.plural(
            "The table has {count} tile.", "The table has {count} tiles.", len(cross.tiles)
        )
        return Table(
            summary=joined([size, self.ends_sentence()]),
            pieces=self.pieces(cross.tiles),
            targets={side: self._arm_end(side) for side in self.ends},
            wide=cross_layout(cross.line, cross.spinner, cross[2:], [*self.ends]),
            roams=True,
        )

    def instruction(self) -> str:
        seen = self.seen
        if len(seen.legal_moves()) > 1 and not seen.drawn:
            return joined([super().instruction(), say("A count of 5, 10, 15… scores.")])
        return super().instruction()

    def outcome(self) -> Outcome:
        outcome = super().outcome()
        if self.seen.rules.teams and self.seen.winner is not None:
            outcome["text"] = say(
                "The team adds the other team’s pips, rounded to the nearest five."
            )
        return outcome

    def _arm_end(self, side: str) -> Target:
        return self.target(side) | {"caption": "", "row": f"{_ARROWS[side]} {self.ends[side]}"}


VIEW = FivesView
