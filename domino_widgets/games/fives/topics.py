"""Question topics for All Fives."""

from ...gamekit import END_NAMES, Move, listed
from ...gamekit.line.topics import topics_for
from ...gamekit.topics import (
    NOBODY_YET,
    Mistake,
    QuestionSpec,
    Topic,
    learner_view,
    need,
    rng_for,
    seat_key,
    seats_offered,
    told_apart,
)
from .cross import ARMS, Cross
from .round import FivesRound
from .rules import FivesRules, nearest_five

_MOST_TILES = 11


def _plays(played: FivesRound) -> dict[Move, Cross]:
    plays = {
        m: played.cross.extended(m.tile, m.end) for m in played.legal_moves() if m.tile and m.end
    }
    need(plays, "a line, and a tile in the mover's hand that fits it")
    return plays


def _if_small(played: FivesRound, kind: str) -> str:
    return kind if len(played.cross.tiles) <= _MOST_TILES else ""


def _added(cross: Cross) -> str:
    return f"{' + '.join(map(str, cross.counts.values()))} = **{cross.total}**"


def _spinner(played: FivesRound) -> QuestionSpec:
    move, cross = rng_for(played).choice(list(_plays(played).items()))
    need(
        cross.spinner and not played.cross.is_open, "a spinner whose further arms are not yet open"
    )
    if cross.is_open:
        why = f"The line then runs through `{cross.spinner}`, so its two further arms open"
        wrong = Mistake(2, "Does not branch from the spinner", "Where does that leave the spinner?")
    else:
        why = f"`{cross.spinner}` is then at an end of the line, so it has no further arms yet"
        wrong = Mistake(4, "Opens the spinner too soon", "Will it have a tile on both sides?")
    return QuestionSpec(
        "open" if cross.is_open else "shut",
        f"You play `{move.tile}` on the {END_NAMES[str(move.end)]}. How many ends are open then?",
        len(cross.ends),
        f"{why}: **{len(cross.ends)}**.",
        [wrong, Mistake(3, "Opens one arm at a time", "The two further arms open together.")],
        {"highlight": str(move.tile), "hints": ["The spinner is the first double played."]},
    )


def _count(played: FivesRound) -> QuestionSpec:
    move, cross = rng_for(played).choice(list(_plays(played).items()))
    shown = dict(zip(END_NAMES, cross.ends, strict=False))
    doubled = sum(value - shown[side] for side, value in cross.counts.items())
    unstarted = sum(shown[arm] for arm in ARMS if arm in shown and arm not in cross.counts)
    mistakes = [
        Mistake(
            cross.total - doubled,
            "Counts a double once",
            "A double at the tip of an arm counts both of its halves.",
        ),
        Mistake(
            cross.total + unstarted,
            "Counts an arm that is not started",
            "An arm of the spinner counts nothing until it has a tile.",
        ),
        Mistake(played.count, "Counts before the move", "That is the count before your tile."),
    ]
    mistakes = [each for each in mistakes if each.answer != cross.total]
    result = "scores" if played.rules.points_for_play(cross) else "does not score"
    kind = "double" if doubled else "unstarted" if unstarted else "plain"
    return QuestionSpec(
        _if_small(played, kind if told_apart(cross.total, mistakes) else ""),
        f"You play `{move.tile}` on the {END_NAMES[str(move.end)]}. What is the count then?",
        cross.total,
        f"The ends count {_added(cross)}, which {result}.",
        mistakes,
        {"highlight": str(move.tile), "hints": ["Picture the new end, then add up all the ends."]},
    )


def _best_score(played: FivesRound) -> QuestionSpec:
    plays = _plays(played)
    most = max(played.rules.points_for_play(cross) for cross in plays.values())
    need(most, "a move that scores")
    best = [move for move, cross in plays.items() if played.rules.points_for_play(cross) == most]
    mistakes = [
        Mistake(
            move, "Settles for a smaller five", f"That counts {_added(cross)}. You can get more."
        )
        if played.rules.points_for_play(cross)
        else Mistake(
            move, "Miscounts the ends", f"That counts {_added(cross)}, which scores nothing."
        )
        for move, cross in plays.items()
        if move not in best
    ]
    return QuestionSpec(
        _if_small(
            played, "any" if len(mistakes) > 1 and len(played.hands[played.turn or 0]) < 10 else ""
        ),
        "Make the move that scores most.",
        best[0],
        f"With `{best[0].tile}` there, the ends count {_added(plays[best[0]])}.",
        mistakes,
        {"accept": best, "success": "**Right.** The ends count {{sum}}, and no move scores more."},
    )


def _round_score(played: FivesRound) -> QuestionSpec:
    winner = played.winner
    need(winner is not None, "a finished round that has a winner")
    assert winner is not None
    others = [hand.pips for seat, hand in enumerate(played.hands) if seat != winner]
    pips, points = sum(others), played.worked_sums[-1].total
    mistakes = [
        Mistake(pips, "Does not round", "Those are the pips. Now round to the nearest five."),
        Mistake(
            points + (5 if pips > points else -5), "Rounds the wrong way", "Which five is nearest?"
        ),
        Mistake(sum(map(nearest_five, others)), "Rounds each hand", "Add first, then round once."),
        Mistake(
            nearest_five(pips - played.hands[winner].pips),
            "Subtracts the winner's pips",
            "In All Fives your own pips are not subtracted.",
        ),
    ]
    how = "had the lightest hand in a block" if played.is_blocked else "went out"
    return QuestionSpec(
        "clear" if pips != points and sum(map(len, played.hands)) <= 9 else "",
        f"You {how}. How many points do you add for the tiles that are left?",
        points,
        f"The others hold {pips} pips, and the nearest five to that is **{points}**.",
        mistakes,
        {"seat": winner, "hints": ["Add up the other hands, then round to the nearest five."]},
    )


def _next_lead(played: FivesRound) -> QuestionSpec:
    need(played.is_over and played.history, "a finished round")
    view, first = learner_view(played), played.history[0].seat
    leader = int(str(played.rules.next_deal(played.start.keywords, played.winner)["first"]))
    choices = seats_offered(view)
    mistakes = [
        Mistake(key, "Keeps the lead in one seat", "That is so only after a round with no winner.")
        if seat == first
        else Mistake(key, "Passes the lead round", "The lead does not go by turns. Who won?")
        for seat, key in enumerate(choices)
    ]
    return QuestionSpec(
        "" if played.winner is None else "any",
        f"This round was led by {view.mid_sentence(first)}, and is over. Who leads the next one?",
        seat_key(view, leader),
        f"The winner leads, or with none the same player again: **{view.names[leader]}**.",
        mistakes,
        {"choices": choices, "hints": ["Who won this round?"]},
    )


def _match_end(played: FivesRound) -> QuestionSpec:
    view, rng, target = learner_view(played, 0), rng_for(played), played.rules.options["target"]
    totals = [max(0, target + 5 * (rng.below(5) - 2)) for _ in view.names]
    winners = played.rules.winners(totals, played.is_over)
    top = max(totals)
    if not played.is_over:
        name, why = "Ends the match in mid-round", "Totals are checked only when a round ends."
    elif top < target:
        name, why = "Ends the match too soon", f"Has anyone reached {target}?"
    else:
        name, why = "Misreads the totals", "The winner must be alone in front."
    mistakes = [Mistake(each, name, why) for each in seats_offered(view)]
    mistakes.append(Mistake(NOBODY_YET, "Plays on past a win", "Is someone alone in front?"))
    choices = seats_offered(view, NOBODY_YET)
    solution = seat_key(view, winners[0]) if winners else NOBODY_YET
    stage = "over" if played.is_over else "still going"
    scores = listed(f"{view.mid_sentence(seat)} {total}" for seat, total in enumerate(totals))
    return QuestionSpec(
        "won" if winners else "goes on" if top >= target else "",
        f"The match is to {target}, and the round is {stage}. "
        f"The totals are: {scores}. Who has won the match?",
        solution,
        f"It takes {target} or more, alone in front, when a round ends: **{choices[solution]}**.",
        mistakes,
        {"choices": choices, "seat": 0},
    )


_ANY = (2, 3, 4)
TOPICS = [
    *(
        topic
        for topic in topics_for(FivesRules())
        if topic.name in ("deal", "which-fit", "draw-or-pass")
    ),
    Topic("spinner", "The spinner's arms", _spinner, "play", ("open", "shut"), _ANY),
    Topic("count", "The count", _count, "play", ("double", "unstarted", "plain"), _ANY),
    Topic("best-score", "Finding a five", _best_score, "play", ("any",), _ANY),
    Topic("round-score", "Scoring the hands", _round_score, "end", ("clear",), _ANY),
    Topic("next-lead", "Who leads next", _next_lead, "end", ("any",), _ANY),
    Topic("match-end", "Winning the match", _match_end, "play", ("won", "won", "goes on"), _ANY),
]
# A seed picks from a released mix by place, so it never changes.
MIX = (
    *("deal", "which-fit", "draw-or-pass", "spinner", "count", "best-score", "round-score"),
    *("next-lead", "match-end"),
)
