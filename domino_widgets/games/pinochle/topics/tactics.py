"""Tactics in Pinochle: take the most chips from the last few tricks."""

from collections.abc import Iterator, Sequence

from ....gamekit import Phrasebook, Tile, joined
from ....gamekit.tactics import Goal, Idea, Play, tactic_topic
from ..round import PinochleRound
from ..tricks import SCORING, Trick, bounty, trick_terms

say = Phrasebook(__file__)


class TakeTheMostChips(Goal):
    title = say("Take the most chips")
    most = 9 + sum(map(bounty, SCORING))
    stake = 3

    def is_promising(self, played: PinochleRound, held: int) -> bool:
        return held <= 4

    def worth(self, ended: PinochleRound, seat: int) -> int:
        return sum(term.value for term in trick_terms(ended.tricks, ended.widow, seat))

    def task(self, played: PinochleRound, names: Sequence[str]) -> str:
        return say(
            "All hands are face up, and both bots play against you. Each trick pays 1 chip. "
            "A tile with 5 or 10 pips pays that many more. The last trick also wins the widow. "
            "Which tile makes sure of **the most chips**?"
        )

    def shortfall(
        self, played: PinochleRound, wrong: Play, right: Play, names: Sequence[str]
    ) -> str:
        ending = say.plural(
            "You end the round with {count} chip, but another tile makes sure of {most}.",
            "You end the round with {count} chips, but another tile makes sure of {most}.",
            _total(played, wrong),
            most=_total(played, right),
        )
        return joined(
            [say("Here is how that can go wrong."), _loss(played, wrong, right, names), ending]
        )

    def idea(
        self, played: PinochleRound, right: Play, wrong: Sequence[Play], names: Sequence[str]
    ) -> Idea:
        idea = next(_ideas(played, right, wrong))
        sure = say.plural(
            "You end the round with {count} chip.",
            "You end the round with {count} chips.",
            _total(played, right),
        )
        return idea._replace(reason=joined([idea.reason, sure]))


def _loss(played: PinochleRound, wrong: Play, right: Play, names: Sequence[str]) -> str:
    """The dearest scoring tile that a bot takes and need not have, or else the bots' tricks."""
    ours, theirs = _takers(right), _takers(wrong)
    lost = [tile for tile in SCORING if ours[tile] == played.turn != theirs[tile]]
    if not lost:
        tricks = len(wrong.end.tricks) - len(played.tricks) - len(_taken(played, wrong))
        return say.plural(
            "The bots take {count} more trick.", "The bots take {count} more tricks.", tricks
        )
    tile = max(lost, key=bounty)
    name = names[theirs[tile]]
    if tile == played.widow:
        return say.plural(
            "{name} takes the widow, `{tile}`, worth {count} chip.",
            "{name} takes the widow, `{tile}`, worth {count} chips.",
            bounty(tile),
            name=name,
            tile=tile,
        )
    return say.plural(
        "{name} takes `{tile}`, worth {count} chip.",
        "{name} takes `{tile}`, worth {count} chips.",
        bounty(tile),
        name=name,
        tile=tile,
    )


def _takers(play: Play) -> dict[Tile, int]:
    tricks = play.end.tricks
    taken = {tile: trick.taker for trick in tricks for tile in trick.tiles}
    return taken | {play.end.widow: tricks[-1].taker}


def _ideas(played: PinochleRound, right: Play, wrong: Sequence[Play]) -> Iterator[Idea]:
    """Those that are true of the best line and not of a worse one, the most telling first."""
    seat, now = played.turn or 0, len(played.tricks)
    worst = min(wrong, key=lambda play: play.worth)

    def takes(play: Play, trick: int) -> bool:
        return bool(play.end.tricks[trick].taker == seat)

    if not takes(right, now) and any(takes(play, now) for play in wrong):
        yield Idea(
            say("Lose a trick to gain"),
            say("Taking this trick is not always best. Think about who must lead next."),
            say("Letting this trick go pays later."),
        )
    if bounty(played.widow) and takes(right, -1) and not takes(worst, -1):
        yield Idea(
            say("Take the last trick"),
            say("Look at the widow, and remember who gets it."),
            say("The last trick brings you the widow, `{widow}`.", widow=played.widow),
        )
    # Sorted twice, since a set's order would settle ties differently in each run.
    gained = sorted(_tiles(played, right) - _tiles(played, worst))
    for tile in filter(bounty, sorted(gained, key=bounty, reverse=True)):
        if tile in played.hands[seat]:
            yield Idea(
                say("Bring it home"),
                say("You hold a scoring tile. How can it end up in a trick of yours?"),
                say("Your `{tile}` lands in a trick of yours.", tile=tile),
            )
        yield Idea(
            say("Catch a scoring tile"),
            say("A scoring tile is in this trick already. Can you take it?")
            if tile in played.trick
            else say("A bot holds a scoring tile. Can you win the trick it is played in?"),
            say("You take the trick that has `{tile}` in it.", tile=tile),
        )
    yield Idea(
        say("Count your tricks"),
        say("Every trick pays a chip. In which order do your tiles take the most?"),
        say.plural(
            "This order wins {count} trick.",
            "This order wins {count} tricks.",
            len(_taken(played, right)),
        ),
    )


def _taken(played: PinochleRound, play: Play) -> list[Trick]:
    return [each for each in play.end.tricks[len(played.tricks) :] if each.taker == played.turn]


def _tiles(played: PinochleRound, play: Play) -> set[Tile]:
    return {tile for trick in _taken(played, play) for tile in trick.tiles}


def _total(played: PinochleRound, play: Play) -> int:
    """The round's chips, melds and earlier tricks included, as the table adds them up."""
    return int(play.end.points[played.turn])


TOPICS = [tactic_topic(TakeTheMostChips(), (3,))]
