"""Questions on how a round and a match of Draw are scored."""

from ....cards.choices import NOBODY, seat_key, seats_offered
from ....cards.common_questions import learner_view, rng_for
from ....cards.topic import Mistake, QuestionSpec, Topic, need, told_apart
from ....core.phrases import Phrasebook, joined
from ....drawing.view import View
from ..round import LineRound
from .blocked_score import BLOCKED, blocked_score
from .teams import team_block_winner, team_score

say = Phrasebook(__file__)


def _went_out(played: LineRound) -> int:
    need(played.is_over and not played.is_blocked, "a round that ended with someone going out")
    assert played.winner is not None
    return played.winner


def _going_out_score(played: LineRound) -> QuestionSpec:
    winner = _went_out(played)
    if len(played.rules.side(winner)) > 1:
        return team_score(played, say("You have just played your last tile."))
    points, last = played.points[winner], played.history[-1].move.tile if played.history else None
    left = [tile for hand in played.hands for tile in hand]
    mistakes = [
        Mistake(
            len(left),
            say("Counts tiles, not pips"),
            say("That is the number of tiles. Count pips."),
        ),
    ]
    if last:
        text = say(
            "Your `{tile}` is on the table now. Only tiles still in a hand count.", tile=last
        )
        mistakes.append(Mistake(points + last.pips, say("Counts the last tile played"), text))
    if halves := sum(tile.low for tile in left if tile.is_double):
        text = say("It looks as if you counted a double only once. Both of its halves count.")
        mistakes.append(Mistake(points - halves, say("Counts a double once"), text))
    if played.rules.players > 2:
        heaviest = max(hand.pips for hand in played.hands)
        text = say("That is only one hand. You collect from every other player.")
        mistakes.append(Mistake(heaviest, say("Collects from one hand only"), text))
    return QuestionSpec(
        "clear" if told_apart(points, mistakes) and len(left) <= 8 else "",
        say("You have just played your last tile. How many points do you score?"),
        points,
        say(
            "Going out scores every pip in the other hands: **{sum}**.",
            sum=str(played.worked_sums[0]),
        ),
        mistakes,
        {"seat": winner, "hints": [say("Add up the pips that are left in the hands.")]},
    )


def _block_winner(played: LineRound) -> QuestionSpec:
    need(played.is_blocked, "a blocked round: one that ended with everyone passing")
    if len(played.rules.side(0)) > 1:
        return team_block_winner(played, BLOCKED)
    view, hands, winner = learner_view(played), played.hands, played.winner
    pips, fewest = [hand.pips for hand in hands], min(map(len, hands))
    last = next((seat for seat, move in reversed(played.history) if move.tile), None)
    text = say("A blocked round still has a winner, unless the lightest hands are equal.")
    mistakes = [Mistake(NOBODY, say("Thinks a block has no winner"), text)]
    for seat, hand in enumerate(hands):
        if pips[seat] == min(pips):
            name, text = (
                say("Overlooks a tie"),
                say("That hand is light, but is it the only lightest?"),
            )
        elif len(hand) == fewest:
            name, text = (
                say("Counts tiles, not pips"),
                say("No hand has fewer tiles, but it is pips that count."),
            )
        elif seat == last:
            name, text = (
                say("Rewards the last tile played"),
                say("Playing last wins nothing. Compare the pips."),
            )
        else:
            name, text = (
                say("Rewards a heavier hand"),
                say("Pips left in a hand are bad. Who has fewest?"),
            )
        mistakes.append(Mistake(seat_key(view, seat), name, text))
    if winner is None:
        kind = "tie"
        why = say.plural(
            "The lightest hands have {count} pip each, so nobody wins.",
            "The lightest hands have {count} pips each, so nobody wins.",
            min(pips),
        )
    else:
        kind = "more tiles" if len(hands[winner]) > fewest else "plain"
        why = _was_lightest(view, winner, min(pips))
    return QuestionSpec(
        kind,
        joined([BLOCKED, say("Who wins it?")]),
        NOBODY if winner is None else seat_key(view, winner),
        why,
        mistakes,
        {
            "choices": seats_offered(view, NOBODY),
            "hints": [say("Compare the pips, not the tiles.")],
        },
    )


def _was_lightest(view: View, seat: int, pips: int) -> str:
    if view.is_you(seat):
        return say.plural(
            "You had the lightest hand, with {count} pip.",
            "You had the lightest hand, with {count} pips.",
            pips,
        )
    return say.plural(
        "{name} had the lightest hand, with {count} pip.",
        "{name} had the lightest hand, with {count} pips.",
        pips,
        name=view.names[seat],
    )


def _match_total(played: LineRound) -> QuestionSpec:
    winner = _went_out(played)
    points, target = played.points[winner], played.rules.target
    before = target - 1 - rng_for(played).below(min(target, 2 * points + 1))
    total = before + points
    wins = bool(played.rules.winners([total], finished=True))
    mistakes = [
        Mistake(
            points,
            say("Does not carry scores over"),
            say("That is this round alone. Scores carry over."),
        ),
        Mistake(
            before, say("Adds nothing for the round"), say("That was your total before this round.")
        ),
    ]
    if total > target:
        text = say(
            "A total does not stop or start again at {target}. All of the round's points count.",
            target=target,
        )
        mistakes += [
            Mistake(n, say("Stops counting at the target"), text) for n in (target, total - target)
        ]
    added = f"{before} + {points} = **{total}**"
    if wins:
        why = say(
            "The round scores {points}, and {sum}, which wins the match.", points=points, sum=added
        )
    else:
        why = say(
            "The round scores {points}, and {sum}, still short of {target}.",
            points=points,
            sum=added,
            target=target,
        )
    small = sum(map(len, played.hands)) <= 6
    return QuestionSpec(
        ("wins" if wins else "short") if small and told_apart(total, mistakes) else "",
        say(
            "The match is to {target}, and you began this round with {before}. "
            "You have just gone out. What is your total now?",
            target=target,
            before=before,
        ),
        total,
        why,
        mistakes,
        {"seat": winner, "hints": [say("First work out this round's score from the tiles left.")]},
    )


_ANY = (2, 3, 4)
_BLOCKS = ("plain", "plain", "more tiles", "more tiles", "tie")
TOPICS = [
    Topic("going-out-score", say("Going out"), _going_out_score, "end", ("clear",), _ANY),
    Topic("block-winner", say("Who wins a block"), _block_winner, "end", _BLOCKS, (3, 4)),
    Topic("blocked-score", say("Scoring a blocked round"), blocked_score, "end", ("clear",), _ANY),
    Topic("match-total", say("The match total"), _match_total, "end", ("wins", "short"), _ANY),
]
