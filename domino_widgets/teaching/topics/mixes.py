"""The topics that a game's name stands for, as in `Quiz("draw")`."""

# A seed picks from these by place, so a released list never changes: a new topic is asked for
# by its own name. A game that has no list here mixes all of its topics.
MIXES = {
    "draw": (
        "deal who-leads which-fit new-end spinner draw-or-pass going-out-score block-winner "
        "blocked-score match-total"
    ),
    "spinners": (
        "deal which-round who-opens legal-plays new-end tiles-owed draw-or-pass round-end "
        "hand-score match-winner"
    ),
    "pinochle": (
        "who-is-first is-it-a-meld find-a-meld meld-chips best-melds meld-payment follow-suit "
        "trick-winner trick-chips match-end"
    ),
    "block": (
        "deal who-leads which-fit new-end spinner draw-or-pass going-out-score block-winner "
        "blocked-score match-total"
    ),
    "fives": (
        "deal which-fit draw-or-pass spinner count best-score round-score next-lead match-end"
    ),
}
