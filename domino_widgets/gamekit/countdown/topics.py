"""Questions that any such game can ask: on its rounds, a stuck player, the end and the score."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from ...cards.choices import seat_key, seats_offered
from ...cards.common_questions import ask_draw_or_pass, learner_view, rng_for
from ...cards.prose import as_markdown
from ...cards.tactics.winning import WinTheRound
from ...cards.topic import Mistake, QuestionSpec, Topic, need, told_apart
from ...core.moves import PASS
from ...core.phrases import Phrasebook, joined
from ...core.round import Round
from ...core.text import listed
from ...core.tiles import WILD_PIPS
from .round import CountdownRound
from .rules import CountdownRules
from .rules_card import special_tiles

say = Phrasebook(__file__)

__all__ = ["GoOutFirst", "scoring_topics", "topic_in_play", "turn_topics"]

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


def _which_round(played: CountdownRound) -> QuestionSpec:
    need(played.layout.tiles, "a layout")
    first, opener, highest = played.layout.tiles[0], played.opener, played.rules.highest
    need(first.is_wild or first.low == opener, "a round that its own double opened")
    number = highest + 1 - opener
    mistakes = [
        Mistake(
            opener,
            say("Numbers a round by its opener"),
            say("That is the opening number, not the round."),
        ),
        Mistake(
            opener + 1,
            say("Counts the openers upwards"),
            say(
                "The openers count down, not up: the first round opens with {first}s.",
                first=highest,
            ),
        ),
        Mistake(
            number - 1,
            say("Miscounts the rounds"),
            say("Close. The {first}s are round 1, not 0.", first=highest),
        ),
    ]
    return QuestionSpec(
        "early" if len(played.layout.tiles) <= 5 else "",
        say(
            "In a full match, this round was opened with the marked `{first}`. Which round is it?",
            first=first,
        ),
        number,
        say(
            "The opening number counts down from {first} in round 1, "
            "so {opener} opens round **{number}**.",
            first=highest,
            opener=opener,
            number=number,
        ),
        mistakes,
        {
            "highlight": str(first),
            "hints": [say("Which double opens the first round? And the next?")],
        },
    )


def _draw_or_pass(played: CountdownRound) -> QuestionSpec:
    if played.rules.wilds:
        rule = say("Play if you can, even a wild. If not, draw one tile, then play it or pass.")
    else:
        rule = say("Play if you can. If not, draw one tile, then play it or pass.")
    return ask_draw_or_pass(played, rule)


def _round_end(played: CountdownRound) -> QuestionSpec:
    need(not played.is_over, "a round that is still being played")
    move, held = played.legal_moves()[0], played.state.hands[played.turn or 0].bit_count()
    need(move.kind != "draw" and played.ends, "a mover who must play a tile or pass")
    after, passes = played.after(move), 0
    for event in reversed(played.history):
        if event.move.tile:
            break
        passes += event.move == PASS
    if move.tile:
        situation = say("You play `{tile}`.", tile=move.tile)
        kind = "" if held > 1 else "out"
        rule = say("A round is won the moment a hand is empty, even on a double.")
    else:
        all_passed = passes + 1 >= played.rules.players and not played.state.boneyard
        need(all_passed == after.is_over, "passes that have changed nothing on the table")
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
            OUT,
            say("Wins with tiles in hand"),
            say("Only an empty hand wins a round of {game}.", game=played.rules.title),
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


def _hand_score(played: CountdownRound) -> QuestionSpec:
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
        text = say(
            "That is the other hands, as in Draw. In {game} you count only your own.",
            game=played.rules.title,
        )
        mistakes.append(Mistake(sum(played.points) - points, say("Scores the other hands"), text))
    working, special = played.worked_sums[seat], as_markdown(joined(special_tiles(played.rules)))
    if any(played.rules.penalty(tile) != tile.pips for tile in hand):
        mistakes.append(Mistake(hand.pips, say("Counts only the pips"), special))
    if played.rules.wilds:
        why = say(
            "Count your own pips, and {wild} for each wild half: **{working}**.",
            wild=WILD_PIPS,
            working=working,
        )
        hint = say("Go tile by tile. Each star is a wild half, worth {wild}.", wild=WILD_PIPS)
    else:
        why = say("Count the tiles in your own hand: **{working}**.", working=working)
        hint = say("Go tile by tile, and add both halves of each.")
    worth_asking = (wilds or not played.rules.wilds) and 2 <= len(hand) <= 5
    return QuestionSpec(
        "any" if worth_asking and told_apart(points, mistakes) else "",
        say("The round is over. How many points does your hand add to your total?"),
        points,
        joined([special, why]),
        mistakes,
        {"seat": seat, "hints": [joined([hint, special])]},
    )


def _match_winner(played: CountdownRound) -> QuestionSpec:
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
            name, text = (
                say("Thinks the highest total wins"),
                say("In {game}, points are bad.", game=played.rules.title),
            )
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


def _if_tidy(ask: Callable[[Any], QuestionSpec], most: int, played: CountdownRound) -> QuestionSpec:
    asked = ask(played)
    return asked if len(played.layout.tiles) <= most else asked._replace(kind="")


def tables_for(rules: CountdownRules, wanted: Sequence[int]) -> tuple[int, ...]:
    """These numbers of players, each brought within the game's range."""
    fewest, most = rules.player_range
    return tuple(dict.fromkeys(min(max(players, fewest), most) for players in wanted))


def topic_in_play(
    rules: CountdownRules,
    name: str,
    title: str,
    ask: Callable[[Any], QuestionSpec],
    kinds: tuple[str, ...],
    players: Sequence[int] = (3, 4, 5),
    most_tiles: int | None = None,
) -> Topic:
    """A topic about any round of a match. Past `most_tiles`, a table is too much to search."""
    ask = partial(_if_tidy, ask, most_tiles) if most_tiles else ask
    return Topic(name, title, ask, "play", kinds, tables_for(rules, players), _any_round)


def _any_round(rng: object) -> dict[str, Any]:
    return {"any_round": True}


def turn_topics(rules: CountdownRules, most_tiles: int | None = None) -> tuple[Topic, Topic]:
    """The topics "which-round" and "draw-or-pass"."""
    topic, turns = partial(topic_in_play, rules), ("play", "draw", "pass")
    title = say("Play, draw or pass")
    return (
        topic("which-round", say("Which round it is"), _which_round, ("early",)),
        topic("draw-or-pass", title, _draw_or_pass, turns, most_tiles=most_tiles),
    )


def scoring_topics(rules: CountdownRules, blocking: Sequence[int] = (5, 6)) -> list[Topic]:
    """The topics "round-end", "hand-score" and "match-winner".

    `blocking` has the numbers of players with which rounds are often blocked.
    """
    endings, wins = ("out", "goes on", "blocked"), ("sole", "sole", "sole", "shared")
    few = tables_for(rules, (3, 4))
    return [
        topic_in_play(rules, "round-end", say("How a round ends"), _round_end, endings, blocking),
        Topic("hand-score", say("Scoring a hand"), _hand_score, "end", ("any",), few, _any_round),
        Topic(
            "match-winner",
            say("Who wins the match"),
            _match_winner,
            "end",
            wins,
            few,
            lambda _: {"opener": 0},
        ),
    ]


class GoOutFirst(WinTheRound):
    """The goal of a tactic. A game adds `is_promising`."""

    glance = 40
    endings = 8

    def task(self, played: Round, names: Sequence[str]) -> str:
        return say(
            "All hands are face up. Find a move that makes sure you **go out first**, "
            "against any defence and whatever is drawn."
        )
