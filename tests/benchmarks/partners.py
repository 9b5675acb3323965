"""Whether the expert plays for its side, in both partner games. This takes a few minutes."""

import statistics
from dataclasses import replace

import domino_widgets as dw

DEALS = 150
GAMES = {
    "Latin American": {"hand_size": 7, "lead": "next"},
    "Cuban": {"highest": 9, "hand_size": 10, "lead": "winner"},
}
EXPERT, DEFAULT = dw.bot("expert", seed=1), dw.bot("doubles-first")


def selfish(seen):
    """The same search, but it imagines a game with no teams."""
    alone = replace(seen, rules=replace(seen.rules, teams=False))
    return EXPERT(alone)


def lead_of(team, ours, theirs, played):
    while moves := played.legal_moves():
        bot = ours if played.turn % 2 == team else theirs
        played = played.after(bot(played.seen_by(played.turn)) if moves[1:] else moves[0])
    return played.points[team] - played.points[1 - team]


CONTESTS = [
    ("Latin American", "default bots", DEFAULT),
    ("Latin American", "selfish experts", selfish),
    ("Cuban", "default bots", DEFAULT),
]


def main():
    for name, rivals, theirs in CONTESTS:
        deals = [dw.deal("block", teams=True, seed=seed, **GAMES[name]) for seed in range(DEALS)]
        # Each deal is played from both sides, so that its luck cancels.
        leads = [sum(lead_of(team, EXPERT, theirs, deal) for team in (0, 1)) / 2 for deal in deals]
        mean, margin = statistics.mean(leads), 1.96 * statistics.stdev(leads) / DEALS**0.5
        print(
            f"{name}, two experts against two {rivals}: {mean:+.1f} points a round "
            f"(95%: {mean - margin:+.1f} to {mean + margin:+.1f})",
            flush=True,
        )
