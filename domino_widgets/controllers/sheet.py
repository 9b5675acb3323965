"""A match's score sheet."""

from collections.abc import Sequence

from ..play.match import Match
from .screen import Sheet


def score_sheet(match: Match, names: Sequence[str]) -> Sheet:
    """A row for each payment so far, and an empty one for each round that is sure to come."""
    planned = match.rules._planned(match.rounds[0])
    labels = [f"{number} ({name})" for number, name in enumerate(planned, 1)]
    labels = labels or [str(number) for number in range(1, len(match.rounds) + 1)]
    rows = []
    for label, played in zip(labels, match.rounds, strict=False):
        sums = played.worked_sums
        for reason in dict.fromkeys(each.reason for each in sums) or [""] * played.is_over:
            paid = {each.seat: each.total for each in sums if each.reason == reason}
            cells = (str(paid.get(seat, 0)) for seat in range(len(names)))
            rows.append([f"{label}: {reason}" if reason else label, *cells])
    rows += [[label, *[""] * len(names)] for label in labels[len(rows) :] if planned]
    return Sheet(
        title="Score sheet",
        rows=[["Round", *names], *rows, ["Total", *map(str, match.scores)]],
        open=match.round.is_over or match.is_over,
    )
