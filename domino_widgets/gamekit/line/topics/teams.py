"""The scoring questions of Draw and Block when partners play together."""

from ....cards.choices import NOBODY, TEAMS, TEXTS, offered
from ....cards.topic import Mistake, QuestionSpec, told_apart
from ..round import LineRound


def _team_pips(played: LineRound) -> list[int]:
    return [sum(played.hands[seat].pips for seat in played.rules.side(team)) for team in (0, 1)]


def team_score(played: LineRound, ending: str) -> QuestionSpec:
    winner = played.winner
    if winner is None:
        why = "The teams have equal pips, so the score is **0**."
        return QuestionSpec("", f"{ending} How many points does it score?", 0, why, [], {})
    points, own = played.points[winner], _team_pips(played)[winner % 2]
    mistakes = [
        Mistake(points + own, "Collects from a partner", "Only the other team's pips count."),
        Mistake(points - own, "Subtracts in a team game", "With teams, nothing is subtracted."),
        Mistake(2 * points, "Scores once for each partner", "Partners share one score."),
    ]
    return QuestionSpec(
        "clear" if told_apart(points, mistakes) else "",
        f"{ending} How many points does the winning team score?",
        points,
        f"{TEXTS[TEAMS[winner % 2]]} scores the other team's pips: **{played.worked_sums[0]}**.",
        mistakes,
        {"seat": winner, "hints": ["Add up the two hands of the team that lost."]},
    )


def team_block_winner(played: LineRound, ending: str) -> QuestionSpec:
    pips, each = _team_pips(played), [hand.pips for hand in played.hands]
    lightest = each.index(min(each)) % 2
    mistakes = [
        Mistake(TEAMS[lightest], "Goes by the lightest single hand", "Add each team's two hands."),
        Mistake(TEAMS[1 - lightest], "Rewards a heavier team", "Which team has fewer pips?"),
        Mistake(NOBODY, "Thinks a block has no winner", "Only equal teams have no winner."),
    ]
    solution, kind = NOBODY, "tie"
    if played.winner is not None:
        solution, kind = (
            TEAMS[played.winner],
            "plain" if played.winner == lightest else "more tiles",
        )
    return QuestionSpec(
        kind,
        f"{ending} Which team wins it?",
        solution,
        f"Team A has {pips[0]} pips and team B has {pips[1]}. A team must be lighter to win.",
        mistakes,
        {"choices": offered(*TEAMS, NOBODY), "hints": ["Add each team's two hands together."]},
    )
