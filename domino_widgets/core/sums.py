"""A score with its working."""

from typing import NamedTuple


class Term(NamedTuple):
    """One number of a sum: what it counts, and whose it is where that matters.

    >>> from domino_widgets.gamekit import Term
    >>> Term(1, "going out").value
    1
    """

    value: int
    what: str
    seat: int | None = None
    subtracted: bool = False


class WorkedSum(NamedTuple):
    """What one seat was awarded, term by term. Prints as `31 + 38 + 35 − 10 = 94`.

    >>> from domino_widgets.gamekit import Term, WorkedSum
    >>> print(WorkedSum(0, (Term(31, "hand"), Term(10, "own hand", subtracted=True))))
    31 − 10 = 21
    """

    seat: int
    terms: tuple[Term, ...]
    # What it was for, in a game that pays more than once a round.
    reason: str = ""

    @property
    def total(self) -> int:
        return sum(-term.value if term.subtracted else term.value for term in self.terms)

    def __str__(self) -> str:
        if len(self.terms) < 2:
            return str(self.total)
        signed = " ".join(f"{'−' if term.subtracted else '+'} {term.value}" for term in self.terms)
        return f"{signed.removeprefix('+ ')} = {self.total}"

    def __repr__(self) -> str:
        return f"<Seat {self.seat}: {self}>"
