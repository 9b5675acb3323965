"""Questions on matching and doubles, on a table that branches."""

from functools import partial

from ...cards.common_questions import ask_playable, ask_tiles_drawn, movers_view, playable, rng_for
from ...cards.topic import Mistake, QuestionSpec, Topic, need
from ...core.moves import Move
from ...core.phrases import Phrasebook, joined
from ...core.text import listed
from ...core.tiles import Tile
from ..countdown.topics import scoring_topics, topic_in_play, turn_topics
from .round import BranchingRound
from .rules import BranchingRules

say = Phrasebook(__file__)

__all__ = ["topics_for"]

# Past this many tiles, a table is more to search than to think about.
_TIDY_TABLE = 16


def _tiles_drawn(played: BranchingRound) -> QuestionSpec:
    rules = played.rules
    return ask_tiles_drawn(played, other_deal=rules.tiles_for(3 if rules.players == 2 else 2))


def _a_play(played: BranchingRound) -> tuple[Move, Tile]:
    plays = [move for move in played.legal_moves() if move.end]
    need(plays, "a layout, and a tile in the mover's hand that fits it")
    move = rng_for(played).choice(plays)
    assert move.tile is not None
    return move, move.tile


def _legal_plays(played: BranchingRound) -> QuestionSpec:
    need(played.layout.placed, "a layout")
    seen, layout = movers_view(played), played.layout

    def fits_a_tip(tile: Tile) -> bool:
        return any(tile.has(tip.shows) for tip in layout.tips)

    def wrongly_picked(tile: Tile) -> str:
        return (
            say("Ignores a waiting double") if fits_a_tip(tile) else say("Matches a covered number")
        )

    def left_out(tile: Tile) -> tuple[str, str]:
        if tile.is_wild:
            return (
                say("Forgets that a wild always fits"),
                say("You missed at least one. A wild goes on any end."),
            )
        if tile.is_double:
            return (
                say("Thinks a double cannot follow"),
                say("You missed at least one. A double matches like any tile."),
            )
        return say("Overlooks a match"), say("You missed at least one. Check both halves of each.")

    right = playable(seen)
    if waiting := layout.waiting:
        why = say(
            "`{double}` is waiting, so only a wild or a tile that matches the {number} will do.",
            double=waiting.tile,
            number=waiting.shows,
        )
        if not played.rules.wilds:
            why = say(
                "`{double}` is waiting, so only a tile that matches the {number} will do.",
                double=waiting.tile,
                number=waiting.shows,
            )
        kind = "waiting" if any(fits_a_tip(t) for t in seen.hand if t not in right) else ""
    else:
        numbers = listed(sorted(set(seen.ends)))
        why = (
            say("The open ends show {numbers}, and a wild fits any of them.", numbers=numbers)
            if played.rules.wilds
            else say("The open ends show {numbers}.", numbers=numbers)
        )
        kind = "free" if len(right) < len(seen.hand) else ""
    return ask_playable(played, kind, why, wrongly_picked, left_out)


def _new_end(played: BranchingRound) -> QuestionSpec:
    move, tile = _a_play(played)
    placed = played.after(move).layout.placed[-1]
    kind = "wild" if tile.is_wild else "" if tile.is_double else "plain"
    if tile.is_wild and tile.is_double:
        why = say(
            "`{tile}` becomes a double of the number it covers, so the new end shows **{shows}**.",
            tile=tile,
            shows=placed.shows,
        )
    elif tile.is_wild:
        why = say(
            "The wild half always touches, and stands for the {number}, "
            "so the new end shows **{shows}**.",
            number=placed.covers,
            shows=placed.shows,
        )
    else:
        why = say(
            "The {number}s touch, so the new end shows **{shows}**.",
            number=placed.covers,
            shows=placed.shows,
        )
    covered = (
        Mistake(
            placed.covers,
            say("Thinks a wild keeps the end's number"),
            say(
                "The wild half stands for the {number}, and is covered. Which half is free?",
                number=placed.covers,
            ),
        )
        if tile.is_wild
        else Mistake(
            placed.covers,
            say("Leaves the matching half open"),
            say(
                "The {number} of `{tile}` touches the layout. Which half is free?",
                number=placed.covers,
                tile=tile,
            ),
        )
    )
    added = Mistake(
        tile.pips, say("Adds the halves"), say("That is its score. An end is just one number.")
    )
    return QuestionSpec(
        kind,
        say(
            "You lay `{tile}` against `{end}`. What number does its open end show?",
            tile=tile,
            end=move.end,
        ),
        placed.shows,
        why,
        [covered, added],
        {
            "highlight": f"{tile} {move.end}",
            "hints": [say("Which half of your tile has to touch?")],
        },
        move,
    )


def _tiles_owed(played: BranchingRound) -> QuestionSpec:
    if played.layout.placed:
        move, tile = _a_play(played)
    else:
        move = movers_view(played).legal_moves()[0]
        need(move.tile, "a mover who can play a tile")
        tile = Tile.parse(str(move))
    before, owed = played.layout, played.after(move).layout.owed
    if before.waiting:
        kind = "double on double" if tile.is_double else "paying"
        why = say(
            "`{double}` was owed {owed}, and yours counts as one of them.",
            double=before.waiting.tile,
            owed=before.owed,
        )
        mistakes = [
            Mistake(
                before.owed, say("Does not count the tile just laid"), say("Your tile counts too.")
            )
        ]
        if tile.is_double:
            why = joined([why, say("A double laid there is owed nothing itself.")])
            text = say("A double laid on a waiting double is treated as a plain tile.")
            wrong = (played.rules.double_plays, owed + played.rules.double_plays)
            mistakes[:0] = [
                Mistake(n, say("Starts a new count on a waiting double"), text) for n in wrong
            ]
    elif tile.is_double:
        kind = "double" if before.placed else "opener"
        why = say("A double must be played on before play is free.")
        mistakes = [
            Mistake(
                0,
                say("Treats a double as a plain tile"),
                say("`{tile}` is a double, so it must wait.", tile=tile),
            ),
            Mistake(
                owed - 1,
                say("Miscounts a double's arms"),
                say("Close. A double branches more ways."),
            ),
            Mistake(
                max(owed + 1, 4),
                say("Miscounts a double's arms"),
                say("That is too many: not every side takes a tile."),
            ),
        ]
    else:
        kind, why = "plain", say("Only a double has to wait for tiles.")
        text = say("`{tile}` is not a double.", tile=tile)
        mistakes = [Mistake(played.rules.double_plays, say("Makes a plain tile wait"), text)]
    laying = (
        say("You lay `{tile}` against `{end}`.", tile=tile, end=move.end)
        if move.end
        else say("You open with `{tile}`.", tile=tile)
    )
    left = say.plural(
        "That leaves **{count} tile** owed.", "That leaves **{count} tiles** owed.", owed
    )
    return QuestionSpec(
        kind,
        joined([laying, say("How many more tiles must be laid before play is free on every end?")]),
        owed,
        joined([why, left]),
        mistakes,
        {"highlight": str(tile), "hints": [say("Is a double waiting already? Is yours a double?")]},
        move,
    )


def topics_for(rules: BranchingRules) -> list[Topic]:
    """The ready-made topics that suit these rules, in the order of the rules.

    >>> from domino_widgets.gamekit.branching.topics import topics_for
    >>> [topic.name for topic in topics_for(dw.deal("spinners").rules)][:3]
    ['deal', 'which-round', 'legal-plays']
    """
    topic = partial(topic_in_play, rules, most_tiles=_TIDY_TABLE)
    which_round, draw_or_pass = turn_topics(rules, _TIDY_TABLE)
    new_ends = ("wild", "wild", "plain") if rules.wilds else ("plain",)
    debts = (
        *["opener"] * rules.opener_is_dealt,
        *("double", "paying", "paying", "paying"),
        *["double on double"] * rules.wilds,
        "plain",
    )
    deal = topic("deal", say("The deal and the boneyard"), _tiles_drawn, ("any",), (2, 3, 4))
    return [
        *[deal] * rules.opener_is_dealt,
        which_round,
        topic("legal-plays", say("Which tiles fit"), _legal_plays, ("waiting", "free")),
        topic("new-end", say("The new end"), _new_end, new_ends),
        topic("tiles-owed", say("What a double is owed"), _tiles_owed, debts),
        draw_or_pass,
        *scoring_topics(rules),
    ]
