"""Question topics for Mexican Train, in the order of its rules."""

from functools import partial

from ...gamekit import Move, Phrasebook, Tile, joined, listed, mask_of
from ...gamekit.countdown.topics import GoOutFirst, scoring_topics, topic_in_play, turn_topics
from ...gamekit.tactics import tactic_topic
from ...gamekit.topics import (
    NO,
    YES,
    Mistake,
    QuestionSpec,
    as_markdown,
    ask_playable,
    learner_view,
    movers_view,
    need,
    offered,
    playable,
    rng_for,
    seat_key,
    seats_offered,
)
from .planning import longest_train
from .round import TrainRound
from .rules import TrainRules

say = Phrasebook(__file__)

_LARGEST_PLANNED_HAND = 8


def _supposed(played: TrainRound) -> tuple[Move, str]:
    """A play or a pass after which the round goes on, and a sentence that supposes it."""
    need(not played.is_over, "a round that is still being played")
    move = rng_for(played).choice(played.legal_moves())
    need(move.kind != "draw" and not played.after(move).is_over, "a tile or a pass, in mid-round")
    if not move.tile:
        return move, say("You pass.")
    return move, say("You play {move}.", move=as_markdown(learner_view(played).placed(move)))


def _legal_plays(played: TrainRound) -> QuestionSpec:
    seen, table = movers_view(played), played.layout

    def fits_a_train(tile: Tile) -> bool:
        return any(tile.has(train.shows) for train in table.trains)

    def wrongly_picked(tile: Tile) -> str:
        if not fits_a_train(tile):
            return say("Matches a covered number")
        return say("Ignores a waiting double") if table.waiting else say("Plays on a closed train")

    def left_out(tile: Tile) -> tuple[str, str]:
        text = say("You missed at least one. Check both halves against each train that is open.")
        return say("Overlooks an open train"), text

    right = playable(seen)
    if table.waiting:
        kind = "waiting"
        why = say("`{double}` must be covered first, whoever’s it is.", double=table.waiting.tile)
    else:
        kind = "marker" if any(each.marker for each in table.trains) else "plain"
        why = say(
            "Your train, the Mexican train and any with a marker are open. They show {numbers}.",
            numbers=listed(sorted(set(seen.ends))),
        )
    tempts = right and any(fits_a_train(tile) for tile in seen.hand if tile not in right)
    return ask_playable(played, kind if tempts else "", why, wrongly_picked, left_out)


def _marker(played: TrainRound) -> QuestionSpec:
    move, supposing = _supposed(played)
    own = played.layout.trains[played.turn]
    marked = played.after(move).layout.trains[played.turn].marker
    if not move.tile:
        kind, slip = "" if own.marker else "on", say("Passes without taking a marker")
        why = say("Whoever passes has a marker on their train.")
    elif not own.marker:
        kind, slip = "none", say("Takes a marker without passing")
        why = say("Only a pass puts a marker on your train.")
    elif marked:
        kind, slip = "stays", say("Takes the marker off after any tile")
        why = say("Your marker stays on until you play on your own train.")
    else:
        kind, slip = "off", say("Leaves the marker on")
        why = say("Playing on your own train takes your marker off.")
    return QuestionSpec(
        kind,
        joined([supposing, say("Does your train have a marker after that?")]),
        YES if marked else NO,
        why,
        [Mistake(NO if marked else YES, slip, why)],
        {"choices": offered(YES, NO), "hints": [say("What puts a marker on? What takes it off?")]},
        move,
    )


def _who_is_next(played: TrainRound) -> QuestionSpec:
    move, supposing = _supposed(played)
    view, after, seat = learner_view(played), played.after(move), played.turn or 0
    if after.turn == seat:
        kind, slip = "again", say("Ends the turn on a double")
        why = say("Whoever plays a double moves again at once, to cover it.")
    elif move.tile and move.tile.is_double:
        kind, slip = "", say("Waits for a cover that cannot come")
        why = say(
            "Every other tile with that number is on the table, so the double ends your turn."
        )
    else:
        kind = "cover" if move.tile and played.layout.waiting else "plain"
        slip = say("Moves again without a double")
        why = say("Only laying a double gives you another move. Otherwise the next player moves.")
    order = say("Play goes down the rows, and then back to the top.")
    return QuestionSpec(
        kind,
        joined([supposing, say("Who moves next?")]),
        seat_key(view, after.turn or 0),
        why,
        [
            Mistake(seat_key(view, each), slip, why)
            if seat in (each, after.turn)
            else Mistake(seat_key(view, each), say("Skips a player"), order)
            for each in range(played.rules.players)
        ],
        {"choices": seats_offered(view), "hints": [say("Have you just laid a double?")]},
        move,
    )


def _longest_train(played: TrainRound) -> QuestionSpec:
    need(not played.is_over, "a round that is still being played")
    seat = played.turn or 0
    hand, number = played.hands[seat], played.layout.trains[seat].shows
    need(len(hand) <= _LARGEST_PLANNED_HAND, f"a hand of at most {_LARGEST_PLANNED_HAND} tiles")
    train = longest_train(mask_of(hand), number)
    need(train, "a tile that fits the mover's own train")
    matching = sum(tile.has(number) for tile in hand)
    counted = say(
        "That is how many tiles match the {number}. Each tile leaves a new end.", number=number
    )
    short = say("There is a longer one. Where two tiles fit, try each of them.")
    return QuestionSpec(
        "" if played.layout.waiting or len(train) < 2 else "long" if train[3:] else "short",
        say(
            "Your train shows {number}. At most, how many tiles from your hand "
            "could you add to it, one after another?",
            number=number,
        ),
        len(train),
        say(
            "The most is **{count}**, as in {tiles}.",
            count=len(train),
            tiles=joined(f"`{tile}`" for tile in train),
        ),
        [
            Mistake(matching, say("Counts the tiles that fit now"), counted),
            *(Mistake(n, say("Stops at a shorter train"), short) for n in range(1, len(train))),
        ],
        {"hints": [say("Begin with a tile that fits, and look for one that fits its other half.")]},
    )


class _Race(GoOutFirst):
    def is_promising(self, played: TrainRound, held: int) -> bool:
        """Only a close race can be proved, since a longer one turns on what is drawn."""
        sizes = sorted(hand.bit_count() for hand in played.state.hands)
        return held <= 4 and sizes[1] <= held and sizes[0] <= 2


_RULES = TrainRules()
_topic = partial(topic_in_play, _RULES)
_WHICH_ROUND, _DRAW_OR_PASS = turn_topics(_RULES)
TOPICS = [
    _WHICH_ROUND,
    _topic("legal-plays", say("Which tiles fit"), _legal_plays, ("plain", "marker", "waiting")),
    _DRAW_OR_PASS,
    _topic("marker", say("Markers"), _marker, ("on", "none", "stays", "off")),
    _topic(
        "who-is-next", say("Who moves next"), _who_is_next, ("again", "again", "cover", "plain")
    ),
    _topic("longest-train", say("The longest train"), _longest_train, ("short", "long")),
    *scoring_topics(_RULES, blocking=(2,)),
    tactic_topic(_Race(), (3, 4), lambda rules: rules.players <= 5, "at most 5 players"),
]
# A seed picks from a released mix by place, so it never changes.
MIX = (
    *("which-round", "legal-plays", "draw-or-pass", "marker", "who-is-next", "longest-train"),
    *("round-end", "hand-score", "match-winner"),
)
