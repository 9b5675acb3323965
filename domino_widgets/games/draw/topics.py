"""Draw asks the questions of any game on a line."""

# A seed picks from a released mix by place, so it never changes.
MIX = (
    *("deal", "who-leads", "which-fit", "new-end", "spinner", "draw-or-pass"),
    *("going-out-score", "block-winner", "blocked-score", "match-total"),
)
