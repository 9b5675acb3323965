"""The choices that the built-in topics offer: a key that is saved, and a text that is shown."""

from ..drawing.view import View

# A key can never change, since saved work holds it. The first release saved the English text
# instead, so each key, those of the seats too, is that text in lower case.
YES, NO = "yes", "no"
NOBODY, NOBODY_YET = "nobody", "nobody yet"
TEAMS = ("team a", "team b")

TEXTS = {
    YES: "Yes",
    NO: "No",
    NOBODY: "Nobody",
    NOBODY_YET: "Nobody yet",
    TEAMS[0]: "Team A",
    TEAMS[1]: "Team B",
}


def seat_key(view: View, seat: int) -> str:
    """A seat as a choice, by how far it sits after the learner whose view this is."""
    players = view.seen.rules.players
    after = (seat - (view.seen.seat or 0)) % players
    return "you" if not after else "bot" if players == 2 else f"bot {after}"


def offered(*keys: str) -> dict[str, str]:
    return {key: TEXTS[key] for key in keys}


def seats_offered(view: View, *others: str, first: int = 0) -> dict[str, str]:
    """Every seat in the order of play from `first`, and then the other choices."""
    seats = [*range(first, len(view.names)), *range(first)]
    return {seat_key(view, seat): view.names[seat] for seat in seats} | offered(*others)
