"""The scoring questions of Draw and Block when partners play together."""

from ....cards.choices import NOBODY, TEAMS, offered
from ....cards.topic import Mistake, QuestionSpec, told_apart
from ....core.phrases import Phrasebook, joined
from ..round import LineRound

say = Phrasebook(__file__)


def _team_pips(played: LineRound) -> list[int]:
    return [sum(played.hands[seat].pips for seat in played.rules.side(team)) for team in (0, 1)]


def team_score(played: LineRound, ending: str) -> QuestionSpec:
    winner = played.winner
    if winner is None:
        why = say("The teams have equal pips, so the score is **0**.")
        return QuestionSpec(
            "", joined([ending, say("How many points does it score?")]), 0, why, [], {}
        )
    points, own = played.points[winner], _team_pips(played)[winner % 2]
    mistakes = [
        Mistake(
            points + own, say("Collects from a partner"), say("Only the other team's pips count.")
        ),
        Mistake(
            points - own, say("Subtracts in a team game"), say("With teams, nothing is subtracted.")
        ),
        Mistake(2 * points, say("Scores once for each partner"), say("Partners share one score.")),
    ]
    return QuestionSpec(
        "clear" if told_apart(points, mistakes) else "",
        joined([ending, say("How many points does the winning team score?")]),
        points,
        say(
            "Team {letter} scores the other team's pips: **{sum}**.",
            letter="AB"[winner % 2],
            sum=str(played.worked_sums[0]),
        ),
        mistakes,
        {"seat": winner, "hints": [say("Add up the two hands of the team that lost.")]},
    )


def team_block_winner(played: LineRound, ending: str) -> QuestionSpec:
    pips, each = _team_pips(played), [hand.pips for hand in played.hands]
    lightest = each.index(min(each)) % 2
    mistakes = [
        Mistake(
            TEAMS[lightest],
            say("Goes by the lightest single hand"),
            say("Add each team's two hands."),
        ),
        Mistake(
            TEAMS[1 - lightest], say("Rewards a heavier team"), say("Which team has fewer pips?")
        ),
        Mistake(
            NOBODY, say("Thinks a block has no winner"), say("Only equal teams have no winner.")
        ),
    ]
    solution, kind = NOBODY, "tie"
    if played.winner is not None:
        solution, kind = (
            TEAMS[played.winner],
            "plain" if played.winner == lightest else "more tiles",
        )
    return QuestionSpec(
        kind,
        joined([ending, say("Which team wins it?")]),
        solution,
        say.plural(
            "Team A has {count} pip and team B has {theirs}. A team needs fewer pips to win.",
            "Team A has {count} pips and team B has {theirs}. A team needs fewer pips to win.",
            pips[0],
            theirs=pips[1],
        ),
        mistakes,
        {"choices": offered(*TEAMS, NOBODY), "hints": [say("Add each team's two hands together.")]},
    )
