"""Questions on how a round and a match of All Fives end."""

from ...gamekit import Phrasebook, joined, listed
from ...gamekit.topics import (
    NOBODY_YET,
    TEAMS,
    Mistake,
    QuestionSpec,
    learner_view,
    need,
    offered,
    rng_for,
    seat_key,
    seats_offered,
)
from ...gamekit.views import View
from .round import FivesRound
from .rules import nearest_five

say = Phrasebook(__file__)


def round_score(played: FivesRound) -> QuestionSpec:
    winner = played.winner
    need(winner is not None, "a finished round that has a winner")
    assert winner is not None
    side, teams = played.rules.side(winner), played.rules.teams
    others = [hand.pips for seat, hand in enumerate(played.hands) if seat not in side]
    own = sum(played.hands[seat].pips for seat in side)
    pips, points = sum(others), played.worked_sums[-1].total
    mistakes = [
        Mistake(
            pips, say("Does not round"), say("Those are the pips. Now round to the nearest five.")
        ),
        Mistake(
            points + (5 if pips > points else -5),
            say("Rounds the wrong way"),
            say("Which five is nearest?"),
        ),
        Mistake(
            sum(map(nearest_five, others)),
            say("Rounds each hand"),
            say("Add first, then round once."),
        ),
        Mistake(
            nearest_five(pips - own),
            say("Subtracts the winner's pips"),
            say("In All Fives your team’s own pips are not subtracted.")
            if teams
            else say("In All Fives your own pips are not subtracted."),
        ),
    ]
    if teams:
        text = say("Only the other team’s pips count.")
        partner = own - played.hands[winner].pips
        mistakes.append(Mistake(nearest_five(pips + partner), say("Collects from a partner"), text))
        blocked = say("Your team had fewer pips in a block.")
        asked = say("How many points does your team add for the tiles that are left?")
        hint = say("Add up the other team’s two hands, then round to the nearest five.")
    else:
        blocked = say("You had the lightest hand in a block.")
        asked = say("How many points do you add for the tiles that are left?")
        hint = say("Add up the other hands, then round to the nearest five.")
    return QuestionSpec(
        "clear" if pips != points and sum(map(len, played.hands)) <= 9 else "",
        joined([blocked if played.is_blocked else say("You went out."), asked]),
        points,
        _rounded(pips, points, teams),
        mistakes,
        {"seat": winner, "hints": [hint]},
    )


def _rounded(pips: int, points: int, teams: bool) -> str:
    if teams:
        return say.plural(
            "The other team holds {count} pip, and the nearest five to that is **{points}**.",
            "The other team holds {count} pips, and the nearest five to that is **{points}**.",
            pips,
            points=points,
        )
    return say.plural(
        "The others hold {count} pip, and the nearest five to that is **{points}**.",
        "The others hold {count} pips, and the nearest five to that is **{points}**.",
        pips,
        points=points,
    )


def next_lead(played: FivesRound) -> QuestionSpec:
    need(played.is_over and played.history, "a finished round")
    teams = played.rules.teams
    # A team wins a block together, and which partner then leads is only a ruling of ours.
    need(not (teams and played.is_blocked), "a round of teams in which someone went out")
    view, first = learner_view(played), played.history[0].seat
    leader = int(str(played.rules.next_deal(played.start.keywords, played.winner)["first"]))
    choices = seats_offered(view)
    mistakes = [
        Mistake(
            key,
            say("Keeps the lead in one seat"),
            say("That is so only after a round with no winner."),
        )
        if seat == first
        else Mistake(
            key, say("Passes the lead round"), say("The lead does not go by turns. Who won?")
        )
        for seat, key in enumerate(choices)
    ]
    name = view.names[leader]
    rule = say("The winner leads, or with none the same player again: **{name}**.", name=name)
    if teams:
        rule = say("The player who went out leads: **{name}**.", name=name)
        text = say("That is the right team. Who went out?")
        partner = seat_key(view, (leader + 2) % 4)
        mistakes.insert(0, Mistake(partner, say("Gives the partner the lead"), text))
    return QuestionSpec(
        "" if played.winner is None else "any",
        say("This round was led by you, and is over. Who leads the next one?")
        if view.is_you(first)
        else say(
            "This round was led by {name}, and is over. Who leads the next one?",
            name=view.names[first],
        ),
        seat_key(view, leader),
        rule,
        mistakes,
        {"choices": choices, "hints": [say("Who won this round?")]},
    )


def match_end(played: FivesRound) -> QuestionSpec:
    view, rng, target = learner_view(played, 0), rng_for(played), played.rules.target
    sides = offered(*TEAMS) if played.rules.teams else seats_offered(view)
    totals = [max(0, target + 5 * (rng.below(5) - 2)) for _ in sides]
    by_seat = [totals[played.rules.side(seat)[0]] for seat in range(played.rules.players)]
    winners = played.rules.winners(by_seat, played.is_over)
    top = max(totals)
    if not played.is_over:
        name, why = (
            say("Ends the match in mid-round"),
            say("Totals are checked only when a round ends."),
        )
    elif top < target:
        name, why = (
            say("Ends the match too soon"),
            say("Has anyone reached {target}?", target=target),
        )
    else:
        name, why = say("Misreads the totals"), say("The winner must be alone in front.")
    mistakes = [Mistake(each, name, why) for each in sides]
    mistakes.append(
        Mistake(NOBODY_YET, say("Plays on past a win"), say("Is someone alone in front?"))
    )
    choices = sides | offered(NOBODY_YET)
    solution = list(sides)[winners[0]] if winners else NOBODY_YET
    if played.is_over:
        stage = say("The match is to {target}, and the round is over.", target=target)
    else:
        stage = say("The match is to {target}, and the round is still going.", target=target)
    scores = listed(_total_of(view, seat, total) for seat, total in enumerate(totals))
    return QuestionSpec(
        "won" if winners else "goes on" if top >= target else "",
        joined([stage, say("The totals are: {totals}. Who has won the match?", totals=scores)]),
        solution,
        say(
            "It takes {target} or more, alone in front, when a round ends: **{answer}**.",
            target=target,
            answer=choices[solution],
        ),
        mistakes,
        {"choices": choices, "seat": 0, "hints": [say("Check both the totals and the round.")]},
    )


def _total_of(view: View, seat: int, total: int) -> str:
    """One item of the list of totals. With teams, the first two seats stand for them."""
    if len(view.seen.rules.side(seat)) > 1:
        return say("team {letter} {total}", letter="AB"[seat], total=total)
    if view.is_you(seat):
        return say("you {total}", total=total)
    return say("{name} {total}", name=view.names[seat], total=total)
