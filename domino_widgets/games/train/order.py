"""Which topics each one builds on, so that practice asks those first."""

BUILDS_ON = {
    "draw-or-pass": ["legal-plays"],
    "marker": ["draw-or-pass"],
    "who-is-next": ["legal-plays"],
    "longest-train": ["legal-plays"],
    "round-end": ["draw-or-pass"],
    "match-winner": ["hand-score"],
    "tactic": ["who-is-next", "round-end"],
}
