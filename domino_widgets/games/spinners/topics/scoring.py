"""Questions on how a round and a match of Spinners end and are scored."""

from ....gamekit import PASS, WILD_PIPS, Phrasebook, joined, listed
from ....gamekit.topics import (
    Mistake,
    QuestionSpec,
    Topic,
    learner_view,
    movers_view,
    need,
    rng_for,
    seat_key,
    seats_offered,
    told_apart,
)
from ..round import SpinnersRound
from .positions import any_round

say = Phrasebook(__file__)

# Saved work holds these keys, so they never change.
GOES_ON, OUT, BLOCKED = "play goes on", "you win the round", "the round is blocked"
SHARED = "the win is shared"
ENDINGS = {
    GOES_ON: say("Play goes on"),
    OUT: say("You win the round"),
    BLOCKED: say("The round is blocked"),
}
_CONCLUSIONS = {
    GOES_ON: say("So: play goes on."),
    OUT: say("So: you win the round."),
    BLOCKED: say("So: the round is blocked."),
}
SHARED_WIN = {SHARED: say("The win is shared")}


def _round_end(played: SpinnersRound) -> QuestionSpec:
    seen = movers_view(played)
    move = seen.legal_moves()[0]
    need(seen.ends and move.kind != "draw", "a mover who must play a tile or pass")
    after, passes = played.after(move), 0
    for event in reversed(played.history):
        if event.move.tile:
            break
        passes += event.move == PASS
    if move.tile:
        situation = say("You play `{tile}`.", tile=move.tile)
        kind = "" if len(seen.hand) > 1 else "out"
        rule = say("A round is won the moment a hand is empty, even on a double.")
    else:
        others = min(passes, played.rules.players - 1)
        situation = say.plural(
            "Since the last tile was laid, {count} of the others passed. Now you pass.",
            "Since the last tile was laid, {count} of the others passed. Now you pass.",
            others,
        )
        kind = "" if not others else "blocked" if after.is_over else "goes on"
        rule = say(
            "A round is blocked only when the boneyard is empty and everyone has passed in a row."
        )
    solution = BLOCKED if after.is_blocked else OUT if after.is_over else GOES_ON
    mistakes = [
        Mistake(
            GOES_ON, say("Plays on after a round has ended"), joined([say("Not quite."), rule])
        ),
        Mistake(
            OUT, say("Wins with tiles in hand"), say("Only an empty hand wins a round of Spinners.")
        ),
        Mistake(BLOCKED, say("Calls a block too early"), joined([say("Not here."), rule])),
    ]
    return QuestionSpec(
        kind,
        joined([situation, say("What happens next?")]),
        solution,
        joined([rule, _CONCLUSIONS[solution]]),
        mistakes,
        {"choices": ENDINGS, "hints": [say("Check your hand, and the boneyard.")]},
        move,
    )


def _hand_score(played: SpinnersRound) -> QuestionSpec:
    need(played.is_over, "a finished round")
    hands = played.hands
    seat = max(range(len(hands)), key=lambda n: (any(t.is_wild for t in hands[n]), bool(hands[n])))
    hand, points = hands[seat], played.points[seat]
    wilds = [tile for tile in hand if tile.is_wild]
    halves = sum(1 + tile.is_double for tile in wilds)
    mistakes = [
        Mistake(
            len(hand), say("Counts tiles, not pips"), say("That is how many tiles. Count pips.")
        )
    ]
    if wilds:
        text = say(
            "A wild half has no pips, but it is not free: each one counts {wild}.", wild=WILD_PIPS
        )
        mistakes.append(Mistake(points - WILD_PIPS * halves, say("Counts a wild as nothing"), text))
    if beside := sum(tile.low for tile in wilds if not tile.is_double):
        text = say(
            "A wild tile is not a flat {wild}. The pips on its other half count as well.",
            wild=WILD_PIPS,
        )
        mistakes.append(Mistake(points - beside, say("Forgets the pips beside a wild"), text))
    if halves > len(wilds):
        text = say("`S-S` has two wild halves, and each of them counts.")
        mistakes.append(Mistake(points - WILD_PIPS, say("Counts S-S once"), text))
    if played.rules.players > 2:
        text = say("That is the other hands, as in Draw. In Spinners you count only your own.")
        mistakes.append(Mistake(sum(played.points) - points, say("Scores the other hands"), text))
    worth_asking = wilds and 2 <= len(hand) <= 5 and told_apart(points, mistakes)
    return QuestionSpec(
        "wild" if worth_asking else "",
        say("The round is over. How many points does your hand add to your total?"),
        points,
        say(
            "Count your own pips, and {wild} for each wild half: **{working}**.",
            wild=WILD_PIPS,
            working=played.worked_sums[seat],
        ),
        mistakes,
        {
            "seat": seat,
            "hints": [
                say("Go tile by tile. Each star is a wild half, worth {wild}.", wild=WILD_PIPS)
            ],
        },
    )


def _match_winner(played: SpinnersRound) -> QuestionSpec:
    need(played.is_over and played.opener == 0, "a finished last round, the one with opener 0")
    view, rng, points = learner_view(played), rng_for(played), played.points
    level = max(points) + 120 + rng.below(100)
    totals = [level + rng.below(12) for _ in points]
    winners = played.rules.winners(totals, played.is_over)
    mistakes = [
        Mistake(
            SHARED, say("Sees a tie where there is none"), say("Add again: one total is lowest.")
        )
    ]
    for seat, total in enumerate(totals):
        if seat in winners:
            name, text = (
                say("Overlooks a shared win"),
                say("That total is low, but is it the only lowest?"),
            )
        elif total == max(totals):
            name, text = say("Thinks the highest total wins"), say("In Spinners, points are bad.")
        elif seat == played.winner:
            name, text = (
                say("Rewards the last round only"),
                say("Going out adds nothing, but totals decide."),
            )
        else:
            name, text = (
                say("Compares before adding"),
                say("Add the last round to each total, then compare."),
            )
        mistakes.append(Mistake(seat_key(view, seat), name, text))
    rows = zip(view.names, totals, points, strict=True)
    table = [
        # Translators: the head of a Markdown table. Keep the bars.
        say("| Player | Before it | Last round |"),
        "|---|--:|--:|",
        *(joined(["|", name, f"| {total - last} | {last} |"]) for name, total, last in rows),
    ]
    return QuestionSpec(
        "shared" if len(winners) > 1 else "sole",
        joined([say("The last round is over. Who wins the match?"), joined(table, "\n")], "\n\n"),
        SHARED if len(winners) > 1 else seat_key(view, winners[0]),
        say(
            "The totals are {totals}. The lowest wins, and equal totals share the win.",
            totals=listed(totals),
        ),
        mistakes,
        {
            "choices": seats_offered(view) | SHARED_WIN,
            "hints": [say("Add each row. Are points good or bad?")],
        },
    )


_ENDINGS, _WINS = ("out", "goes on", "blocked"), ("sole", "sole", "sole", "shared")
TOPICS = [
    Topic("round-end", say("How a round ends"), _round_end, "play", _ENDINGS, (5, 6), any_round),
    Topic("hand-score", say("Scoring a hand"), _hand_score, "end", ("wild",), (3, 4), any_round),
    Topic(
        "match-winner",
        say("Who wins the match"),
        _match_winner,
        "end",
        _WINS,
        (3, 4),
        lambda _: {"opener": 0},
    ),
]
