"""Question topics for Draw."""

from typing import Any

from ...core.dice import Dice
from ...core.errors import SetupError
from ...core.round import Round
from ...core.rules import Rules
from ...core.text import counted
from ...core.tiles import Tile
from ...games.draw.rules import DrawRound
from .topic import Topic, by_answer, learner_view, random_rounds


def _blocked_mistakes(played: Round) -> list[tuple[int, str]]:
    """What each misreading of the rule would give. None of the texts gives the answer away."""
    others = sorted(hand.pips for hand in played.hands)
    own = others.pop(0)
    total, count = sum(others), len(others)
    theirs = "the other hand" if count == 1 else "the other hands"
    mistakes = [
        (
            total,
            f"That is all the pips in {theirs}, which is the score for going out. In a block the "
            f"winner still holds tiles, and their own {counted(own, 'pip')} must be subtracted.",
        ),
        (
            total + own,
            f"You added the winner's own {counted(own, 'pip')}. Tiles left in their hand count "
            "against them, so subtract those instead.",
        ),
        (
            own,
            "That is the winner's own hand. Being lightest is why they win, but the points come "
            f"from {theirs}.",
        ),
    ]
    if count > 1:
        times = "twice" if count == 2 else "three times"
        mistakes += [
            (
                total - count * own,
                f"You subtracted the winner's {counted(own, 'pip')} {times}, once for each "
                "opponent. Add the other hands together first, then subtract only once.",
            ),
            (
                others[-1] - own,
                "That counts only the heaviest hand. The winner collects from every other hand.",
            ),
        ]
    return mistakes


def _find_block(rules: Rules, dice: Dice) -> Round:
    def tells_mistakes_apart(played: Round) -> bool:
        answers = [sum(played.points), *(answer for answer, _ in _blocked_mistakes(played))]
        return played.winner is not None and len(set(answers)) == len(answers)

    endings = (positions[-1] for positions in random_rounds(rules, dice))
    return next(last for last in endings if all(last.hands) and tells_mistakes_apart(last))


def _ask_blocked_score(played: Round) -> dict[str, Any]:
    if not (isinstance(played, DrawRound) and played.is_blocked):
        raise SetupError("This topic needs a blocked round: one that ended with everyone passing.")
    solution = sum(played.points)
    asked = {
        "prompt": "Everyone has passed, so the round is blocked. How many points does it score?",
        "solution": solution,
        "hints": [
            "Find the lightest hand: the one with the fewest pips.",
            "Add up the other hands, then subtract the lightest hand once.",
        ],
    }
    if played.winner is None:
        return asked | {
            "otherwise": "Compare the lightest hands. Is there just one winner?",
            "explanation": "The lightest hands tie, so there is no winner and the score is **0**.",
        }
    view = learner_view(played)
    return asked | {
        "prompt": "Everyone has passed, so the round is blocked. "
        "How many points does the winner score?",
        "feedback": by_answer(solution, _blocked_mistakes(played)),
        "otherwise": "Not quite. The lightest hand wins. Add up the pips in the other hands, "
        "then subtract the winner's own.",
        "explanation": f"{view.names[played.winner]} had the lightest hand, and scored the other "
        f"pips less that hand's own: **{played.worked_sums[0]}**.",
    }


def _spinner_candidate(played: Round) -> tuple[Tile, Tile] | None:
    """The spinner, and a tile in the mover's hand that shares its number."""
    if not isinstance(played, DrawRound) or played.turn is None:
        return None
    seen = played.seen_by(played.turn)
    if not seen.spinner:
        return None
    return next(((seen.spinner, tile) for tile in seen.hand if tile.has(seen.spinner.low)), None)


def _touches(played: Round, tile: Tile, spinner: Tile) -> bool:
    """Whether some legal move lays `tile` against the spinner."""
    assert isinstance(played, DrawRound)
    tips = {"left": played.line[0].tile, "right": played.line[-1].tile}
    return any(m.tile == tile and tips[str(m.end)] == spinner for m in played.legal_moves())


def _find_spinner(rules: Rules, dice: Dice) -> Round:
    wanted = bool(dice.below(2))
    return next(
        played
        for positions in random_rounds(rules, dice)
        for played in positions[2:7]
        if (pair := _spinner_candidate(played)) and _touches(played, pair[1], pair[0]) == wanted
    )


def _ask_spinner(played: Round) -> dict[str, Any]:
    pair = _spinner_candidate(played)
    if not pair:
        raise SetupError(
            "This topic needs a spinner, and a tile with its number in the mover's hand."
        )
    spinner, tile = pair
    asked = {
        "prompt": f"Can you lay your `{tile}` against the spinner, `{spinner}`?",
        "choices": ["Yes", "No"],
        "highlight": str(tile),
        "hints": [
            f"Find the `{spinner}`. Is it at an end of the line?",
            "Only the two ends are open.",
        ],
    }
    if _touches(played, tile, spinner):
        return asked | {
            "solution": "Yes",
            "otherwise": "The spinner adds no extra ends, but look where this one lies. "
            "Has it got a tile on both sides yet?",
            "explanation": f"The `{spinner}` is still at an end of the line, so it takes a "
            f"{spinner.low} like any other end.",
        }
    return asked | {
        "solution": "No",
        "otherwise": f"The numbers do match, and in some domino games that would be enough. "
        f"But this `{spinner}` has a tile on both sides. Where are the ends of the line?",
        "explanation": f"The `{spinner}` is closed on both sides. In Draw the line never "
        "branches, so only its two ends are open.",
    }


TOPICS = {
    "spinner": Topic("Playing against the spinner", (2, 3, 4), _find_spinner, _ask_spinner),
    "blocked-score": Topic("Scoring a blocked round", (2, 3, 4), _find_block, _ask_blocked_score),
}
