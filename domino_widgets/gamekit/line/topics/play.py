"""Questions on leading, matching and drawing."""

from ....cards.choices import NO, YES, offered
from ....cards.common_questions import (
    ask_draw_or_pass,
    ask_playable,
    ask_tiles_drawn,
    movers_view,
    playable,
    rng_for,
)
from ....cards.topic import Mistake, QuestionSpec, Topic, need
from ....core.phrases import Phrasebook
from ....core.text import listed
from ....core.tiles import Tile
from ..round import SIDES, LineRound
from ..rules import LineRules
from .leading import who_leads

say = Phrasebook(__file__)


def _tiles_drawn(played: LineRound) -> QuestionSpec:
    return ask_tiles_drawn(played, other_deal=5 if played.rules.tiles_each == 7 else 7)


def _unseen(played: LineRound) -> QuestionSpec:
    seen = movers_view(played)
    asleep, held = seen.boneyard_size, sum(seen.hand_sizes) - len(seen.hand)
    mistakes = [
        Mistake(
            held,
            say("Forgets the undealt tiles"),
            say("The undealt tiles are hidden from you too."),
        ),
        Mistake(
            asleep, say("Forgets the other hands"), say("You cannot see the other hands either.")
        ),
        Mistake(
            asleep + held + len(seen.hand),
            say("Counts one's own hand"),
            say("You can see your own tiles."),
        ),
    ]
    return QuestionSpec(
        "any" if played.line and asleep != held else "",
        say("Undealt tiles are never drawn, and stay face down. How many tiles can you not see?"),
        asleep + held,
        say.plural(
            "The others hold {held}, and {count} was not dealt: **{total}**.",
            "The others hold {held}, and {count} were not dealt: **{total}**.",
            asleep,
            held=held,
            total=asleep + held,
        ),
        mistakes,
        {"hints": [say("Count every face-down tile.")]},
    )


def _which_fit(played: LineRound) -> QuestionSpec:
    need(played.line, "a line")
    seen = movers_view(played)
    in_line = {half for laid in played.line for half in laid}

    def wrongly_picked(tile: Tile) -> str:
        covered = tile.low in in_line or tile.high in in_line
        return (
            say("Matches a covered number") if covered else say("Plays a tile that matches nothing")
        )

    def left_out(tile: Tile) -> tuple[str, str]:
        if tile.is_double:
            return (
                say("Thinks a double cannot follow"),
                say("You missed at least one. A double matches like any tile."),
            )
        end = next(filter(tile.has, seen.ends))
        return (
            say("Overlooks a match"),
            say("You missed at least one that fits the {number}. Check both halves.", number=end),
        )

    why = say("Only the open ends count, and they show {numbers}.", numbers=listed(seen.ends))
    kind = "some" if playable(seen) else "none"
    return ask_playable(played, kind, why, wrongly_picked, left_out)


def _new_end(played: LineRound) -> QuestionSpec:
    plays = [move for move in played.legal_moves() if move.end]
    need(plays, "a line, and a tile in the mover's hand that fits it")
    move = rng_for(played).choice(plays)
    tile, side = move.tile, SIDES.index(str(move.end))
    assert tile is not None
    tip = played.seen_by(played.turn).tip(str(move.end))
    before, after = played.ends[side], played.after(move).ends[side]
    mistakes = [
        Mistake(
            before,
            say("Leaves the matching half open"),
            say(
                "The {number} of `{tile}` touches the line, so it is covered. Which half is free?",
                number=before,
                tile=tile,
            ),
        ),
        Mistake(
            tile.pips,
            say("Adds the halves"),
            say("An end is one half of a tile, not the two added."),
        ),
        Mistake(
            played.ends[1 - side],
            say("Reads the wrong end"),
            say("That is the other end, which this move leaves alone."),
        ),
    ]
    if tile.is_double:
        why = say(
            "A double lies crosswise and has the same number on both halves, "
            "so the end shows **{number}**.",
            number=after,
        )
    else:
        why = say(
            "The {matched}s touch, and the tile's other half is left open, "
            "so the end shows **{number}**.",
            matched=before,
            number=after,
        )
    return QuestionSpec(
        "double" if tile.is_double else "plain",
        say(
            "You play `{tile}` against `{tip}`. What number does that end show then?",
            tile=tile,
            tip=tip,
        ),
        after,
        why,
        mistakes,
        {"highlight": str(tile), "hints": [say("Which half of the tile has to touch the line?")]},
        move,
    )


def _draw_or_pass(played: LineRound) -> QuestionSpec:
    rules = played.rules
    if rules.draw_limit == 0:
        rule = say("Play if you can. If not, pass: nobody draws in {game}.", game=rules.title)
    elif rules.draw_limit:
        rule = say.plural(
            "Play if you can. If not, draw up to {count} tile if you can, and then play or pass.",
            "Play if you can. If not, draw up to {count} tiles if you can, and then play or pass.",
            rules.draw_limit,
        )
    elif rules.kept_back:
        rule = say.plural(
            "Play if you can. If not, draw; "
            "pass only once the boneyard is down to its last {count}.",
            "Play if you can. If not, draw; "
            "pass only once the boneyard is down to its last {count}.",
            rules.kept_back,
        )
    else:
        rule = say("Play if you can. If not, draw; pass only once the boneyard is empty.")
    return ask_draw_or_pass(played, rule, rules.draw_limit != 0)


def _spinner(played: LineRound) -> QuestionSpec:
    need(not played.is_over, "a round that is still being played")
    seen = played.seen_by(played.turn)
    spinner = seen.spinner
    tiles = [tile for tile in seen.hand if spinner and tile.has(spinner.low)]
    need(tiles, "a spinner, and a tile with its number in the mover's hand")
    assert spinner is not None
    tile = tiles[0]
    touches = any(m.tile == tile and seen.tip(str(m.end)) == spinner for m in played.legal_moves())
    mistakes = [
        Mistake(
            NO,
            say("Thinks a spinner at an end is closed"),
            say("Look where the spinner lies. Has it got a tile on both sides yet?"),
        ),
        Mistake(
            YES,
            say("Branches from the spinner"),
            say(
                "The numbers match, but `{tile}` has a tile on both sides. Where are the ends?",
                tile=spinner,
            ),
        ),
    ]
    if touches:
        explanation = say(
            "The `{tile}` is still at an end of the line, so it takes {number}s "
            "like any other end.",
            tile=spinner,
            number=spinner.low,
        )
    else:
        explanation = say(
            "The `{tile}` is closed on both sides. In {game} the line never branches, "
            "so only its two ends are open.",
            tile=spinner,
            game=played.rules.title,
        )
    solution = YES if touches else NO
    hints = [
        say("Find the `{tile}`. Is it at an end of the line?", tile=spinner),
        say("Only the two ends are open."),
    ]
    return QuestionSpec(
        solution if 2 <= len(played.line) <= 6 else "",
        say(
            "Can you lay your `{tile}` against the spinner, `{spinner}`?",
            tile=tile,
            spinner=spinner,
        ),
        solution,
        explanation,
        mistakes,
        {"choices": offered(YES, NO), "highlight": str(tile), "hints": hints},
    )


def _has_draws(rules: LineRules) -> bool:
    return len(rules.tile_set) - rules.players * rules.tiles_each - rules.kept_back > 2


_ANY = (2, 3, 4)
_LEADS = ("low double", "low double", "top double", "no double")
TOPICS = [
    Topic(
        "deal",
        say("The deal and the boneyard"),
        _tiles_drawn,
        "play",
        ("any",),
        _ANY,
        applies=_has_draws,
        needs="a boneyard with at least three tiles that may be drawn",
    ),
    Topic(
        "who-leads",
        say("Who leads"),
        who_leads,
        "deal",
        _LEADS,
        _ANY,
        applies=lambda rules: not rules.leads_any,
        needs="a lead that the tiles decide, and here any tile may lead",
    ),
    Topic("which-fit", say("Which tiles fit"), _which_fit, "play", ("some",) * 6 + ("none",), _ANY),
    Topic("new-end", say("The new end"), _new_end, "play", ("plain",) * 3 + ("double",), _ANY),
    Topic("spinner", say("Playing against the spinner"), _spinner, "play", (YES, NO), _ANY),
    Topic(
        "draw-or-pass",
        say("Play, draw or pass"),
        _draw_or_pass,
        "play",
        ("play", "draw", "pass"),
        _ANY,
    ),
]
WITHOUT_DRAWING = {
    "deal": Topic("deal", say("The undealt tiles"), _unseen, "play", ("any",), _ANY),
    "draw-or-pass": TOPICS[-1]._replace(title=say("Play or pass"), kinds=("play", "pass")),
}
