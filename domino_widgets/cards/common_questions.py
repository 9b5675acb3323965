"""Questions and phrases that several games share."""

from collections.abc import Callable, Iterable

from ..core.moves import DRAW, PASS, Move
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..core.seeds import SeededRandom
from ..core.seen import Seen
from ..core.text import listed
from ..core.tiles import Tile, Tiles
from ..drawing.view import View, default_names, view_of
from .prose import as_markdown
from .topic import Mistake, QuestionSpec, need

say = Phrasebook(__file__)

_LARGEST_HAND = 10


def learner_view(played: Round, seat: int | None = None) -> View:
    """The names and words that the learner has on screen."""
    seat = played.turn or 0 if seat is None else seat
    return view_of(played.seen_by(seat), default_names(played.rules.players, seat))


def movers_view(played: Round) -> Seen:
    need(not played.is_over, "a round that is still being played")
    return played.seen_by(played.turn)


def rng_for(played: Round) -> SeededRandom:
    """Chance that the position alone decides, so that it always gets the same question.

    >>> from domino_widgets.gamekit.topics import rng_for
    >>> r = dw.deal("draw", seed=1)
    >>> rng_for(r).choice(r.hands[0]) == rng_for(r).choice(r.hands[0])
    True
    """
    return SeededRandom(*played.hands, len(played.history))


def set_as_tiles(tiles: Iterable[object], joiner: str = "and") -> str:
    return listed((f"`{tile}`" for tile in tiles), joiner)


def playable(seen: Seen) -> Tiles:
    return Tiles(dict.fromkeys(move.tile for move in seen.legal_moves() if move.tile))


def ask_playable(
    played: Round,
    kind: str,
    why: str,
    wrongly_picked: Callable[[Tile], str],
    left_out: Callable[[Tile], tuple[str, str]],
) -> QuestionSpec:
    """Pick the tiles that may be played. The callbacks name the mistake about each tile."""
    seen = movers_view(played)
    right = playable(seen)
    mistakes = [
        Mistake(tile, *left_out(tile))
        if tile in right
        else Mistake(tile, wrongly_picked(tile), as_markdown(played.refusal(Move("play", tile))))
        for tile in seen.hand
    ]
    answer = (
        say("You may play {tiles}.", tiles=set_as_tiles(right, "or"))
        if right
        else say("No tile may be played.")
    )
    return QuestionSpec(
        kind if 3 <= len(seen.hand) <= _LARGEST_HAND else "",
        say("It is your turn. Pick **every** tile that you may play."),
        right,
        joined([why, answer]),
        mistakes,
        {"pick": True, "hints": [why]},
    )


def ask_draw_or_pass(played: Round, rule: str, has_draws: bool = True) -> QuestionSpec:
    """Make any legal move. The engine's refusals are the feedback."""
    seen = movers_view(played)
    need(seen.ends, "a round in which the first tile has been played")
    legal = seen.legal_moves()
    wrong_ways = {
        "play": (say("Draws while a tile fits"), say("Passes while a tile fits")),
        "draw": ("", say("Passes without drawing")),
        "pass": (say("Draws when no draw is allowed"), ""),
    }
    names = zip((DRAW, PASS), wrong_ways[legal[0].kind], strict=True)
    if legal[0].tile:
        answer = say("Here you must play {tiles}.", tiles=set_as_tiles(playable(seen), "or"))
    elif legal[0] == DRAW:
        answer = say("Here nothing fits, and you must draw.")
    else:
        answer = say("Here nothing fits, and you must pass.")
    drew = say("You have just drawn `{tile}`.", tile=seen.drawn) if seen.drawn else ""
    asked = (
        say("Must you play a tile, draw or pass?")
        if has_draws
        else say("Must you play a tile, or pass?")
    )
    return QuestionSpec(
        legal[0].kind if len(seen.hand) <= _LARGEST_HAND else "",
        joined([drew, asked, say("Make your move.")]),
        legal[0],
        joined([rule, answer]),
        [
            Mistake(move, name, say("Check your tiles against the ends."))
            for move, name in names
            if name
        ],
        {"accept": legal, "hints": [say("Check each of your tiles against the open ends."), rule]},
    )


def ask_tiles_drawn(played: Round, other_deal: int) -> QuestionSpec:
    """`other_deal` is the hand size for another number of players."""
    rules, left = played.rules, len(played.boneyard)
    size, total = rules.tiles_each, len(rules.tile_set)
    start = total - size * rules.players
    drawn = sum(event.move == DRAW for event in played.history)
    need(start - left == drawn, "a round that was played from a full deal")
    other = total - other_deal * rules.players - left
    if rules.options.get("hand_size"):
        misdealt = say(
            "That would be right if each took {other}, but the house rule is {size}.",
            other=other_deal,
            size=size,
        )
    else:
        misdealt = say(
            "That would be right if each took {other}, but not with {players} players.",
            other=other_deal,
            players=rules.players,
        )
    sums = say(
        "{players} players take {size} each, which leaves {start}.",
        players=rules.players,
        size=size,
        start=start,
    )
    result = say.plural(
        "So {start} − {left} = **{count} tile**.",
        "So {start} − {left} = **{count} tiles**.",
        drawn,
        start=start,
        left=left,
    )
    mistakes = [
        Mistake(
            left, say("Gives the tiles left"), say("That is how many are still in the boneyard.")
        ),
        Mistake(
            total - left,
            say("Forgets the deal"),
            say("Not every tile began in the boneyard. Take away those that were dealt."),
        ),
        Mistake(other, say("Deals the wrong number"), misdealt),
    ]
    return QuestionSpec(
        "any" if drawn > 1 and left not in (0, drawn) else "",
        say(
            "This round began with a full deal from {total} tiles, and the boneyard now has "
            "{left}. How many tiles have been drawn from it?",
            total=total,
            left=left,
        ),
        drawn,
        joined([sums, result]),
        [each for each in mistakes if each.answer != other or other >= 0],
        {
            "hints": [
                say(
                    "With {players} players, each is dealt {size}. "
                    "How many did that leave, and how many have gone since?",
                    players=rules.players,
                    size=size,
                )
            ]
        },
    )
