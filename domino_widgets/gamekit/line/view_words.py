"""The sentences of a board on a line that come in several forms."""

from ...core.moves import Move
from ...core.phrases import Phrasebook, joined
from ...core.text import capitalised, listed
from ...drawing.view import View
from .line import Table, added_up
from .refusals import why_no_draw
from .rules import LineRules
from .seen import LineSeen

say = Phrasebook(__file__)

END_CAPTIONS = {
    "left": say.about("beside an end of the line", "left"),
    "right": say.about("beside an end of the line", "right"),
    "up": say.about("beside an end of the line", "up"),
    "down": say.about("beside an end of the line", "down"),
}
SPINNER = say("spinner")


def instruction(seen: LineSeen) -> str:
    move = seen.legal_moves()[0]
    if not seen.ends and seen.leads_any:
        return say("Lead any tile.")
    if not seen.ends and move.tile and move.tile.is_double:
        return say("Lead your {tile}: the highest double dealt.", tile=move.tile)
    if not seen.ends:
        return say("Lead your {tile}: the heaviest tile dealt.", tile=move.tile)
    drew = say("You drew {tile}.", tile=seen.drawn) if seen.drawn else ""
    if move.kind == "draw" and drew:
        return joined([drew, say("Nothing fits, so draw again.")])
    if move.kind == "draw":
        return say("Nothing fits, so draw from the boneyard.")
    if move.kind == "pass":
        return joined([drew, why_no_draw(seen), say("Nothing fits, so pass.")])
    if drew:
        return joined([drew, say("It fits, so play it.")])
    *others, last = numbers = list(dict.fromkeys(seen.ends))
    if 8 in numbers:  # English would need "an".
        return say("Play a tile that shows {numbers}.", numbers=listed(numbers, "or"))
    if others:
        return say(
            "Play a tile with a {others} or a {last}.", others=joined(others, ", "), last=last
        )
    return say("Play a tile with a {number}.", number=last)


def played(view: View, seat: int, move: Move, end: str) -> str:
    """`end` names where the tile went, and is empty for a lead."""
    name, tile = view.names[seat], move.tile
    if view.is_you(seat) and end:
        return say("You played {tile} on {end}.", tile=tile, end=end)
    if view.is_you(seat):
        return say("You led {tile}.", tile=tile)
    if end:
        return say("{name} played {tile} on {end}.", name=name, tile=tile, end=end)
    return say("{name} led {tile}.", name=name, tile=tile)


def won_a_block(view: View, side: tuple[int, ...], by_weight: bool) -> str:
    others = [view.names[seat] for seat in side if not view.is_you(seat)]
    if not others and by_weight:
        return say("Blocked: you had the lightest hand")
    if not others:
        return say("Blocked: you won the round")
    names = listed(others)
    if len(side) == 1 and by_weight:
        return say("Blocked: {name} had the lightest hand", name=names)
    if len(side) == 1:
        return say("Blocked: {name} won the round", name=names)
    if len(others) < len(side) and by_weight:
        return say("Blocked: you and {name} had the lighter hands", name=names)
    if len(others) < len(side):
        return say("Blocked: you and {name} won the round", name=names)
    if by_weight:
        return say("Blocked: {names} had the lighter hands", names=names)
    return say("Blocked: {names} won the round", names=names)


def no_winner(rules: LineRules) -> str:
    if not rules.keeps("block_winner"):
        return say("Nobody can play.")
    if rules.teams and rules.scores_in_play:
        return say("The two teams have equal pips, so nothing is added for the hands.")
    if rules.teams:
        return say("The two teams have equal pips, so nobody scores.")
    if rules.scores_in_play:
        return say("The lightest hands have equal pips, so nothing is added for the hands.")
    return say("The lightest hands have equal pips, so nobody scores.")


def winnings(rules: LineRules, is_blocked: bool) -> str:
    if not rules.has_usual_winnings:
        return rules.winnings_text
    if rules.teams:
        return say("Both partners score the other team’s pips.")
    if not is_blocked:
        return say("Going out scores every pip that the others still hold.")
    if rules.subtracts:
        return say("That hand scores the others’ pips, minus its own.")
    return say("That hand scores the others’ pips.")


def scored(rules: LineRules, table: Table, counts: bool) -> str:
    """What the log adds to a play that left this table. The match may not count its points."""
    points, added = rules.points_for_play(table), added_up(table)
    if not points:
        return f"{added}." if rules.scores_by_count else ""
    why = added if rules.scores_by_count else capitalised(rules.why_it_scores(table))
    if not counts:
        # Translators: {sum} is like "5 + 5 = 10", or an outside game's own reason for a score.
        return say("{sum}, which is worth {points} but does not count.", sum=why, points=points)
    if rules.scores_by_count and points == table.total:
        return say("{sum}, which scores.", sum=why)
    return say("{sum}, which scores {points}.", sum=why, points=points)
