"""Questions on the tricks and the match in Pinochle."""

from ....gamekit import Phrasebook, Tile, joined, listed
from ....gamekit.topics import (
    NOBODY_YET,
    Mistake,
    QuestionSpec,
    Topic,
    as_markdown,
    ask_playable,
    learner_view,
    need,
    playable,
    rng_for,
    seat_key,
    seats_offered,
    set_as_tiles,
)
from ..round import FOR_MELDS, FOR_TRICKS, PinochleRound
from ..rules import PLAYERS
from ..tricks import SCORING, bounty, follows, why_taken

say = Phrasebook(__file__)


def _follow_suit(played: PinochleRound) -> QuestionSpec:
    need(played.trick, "a trick that has been led to")
    seen = played.seen_by(played.turn)
    lead, follow = played.trick[0], seen.rules.follow
    suit, can_follow = lead.high, any(follows(tile, lead, follow) for tile in seen.hand)

    def wrongly_picked(tile: Tile) -> str:
        if tile.has(suit):
            return say("Follows with a tile's lower number")
        return (
            say("Follows the lead's lower number")
            if tile.has(lead.low)
            else say("Does not follow suit")
        )

    def left_out(tile: Tile) -> tuple[str, str]:
        if not can_follow:
            return (
                say("Thinks some tiles cannot be thrown away"),
                say("Can you follow suit? If not, anything goes."),
            )
        if seen.seat is not None and tile in seen.face_up[seen.seat]:
            return (
                say("Thinks melded tiles are spent"),
                say("You missed at least one. Melded tiles count too."),
            )
        return (
            say("Overlooks a tile of the suit"),
            say("You missed at least one. Any tile of the suit will do, high or low."),
        )

    if follow == "higher":
        rule = say("A tile follows with its higher number, and you must follow if you can.")
    else:
        rule = say("A tile follows with either of its numbers, and you must follow if you can.")
    why = joined([say("`{lead}` leads the {suit}s.", lead=lead, suit=suit), rule])
    tempting = any(t.has(suit) or t.has(lead.low) for t in seen.hand if t not in playable(seen))
    kind = "void" if not can_follow else "tempting" if tempting else ""
    return ask_playable(played, kind, why, wrongly_picked, left_out)


def _trick_winner(played: PinochleRound) -> QuestionSpec:
    need(len(played.trick) == PLAYERS - 1, "a trick with two tiles down")
    move = rng_for(played).choice(played.legal_moves())
    trick, follow = played.after(move).tricks[-1], played.rules.follow
    view, lead = learner_view(played), trick.tiles[0]
    order = seats_offered(view, first=trick.leader)
    mistakes = []
    for who, tile in zip(order, trick.tiles, strict=True):
        if follows(tile, lead, follow):
            name = say("Ranks a suit wrongly")
            text = say(
                "`{tile}` is in the suit of {suit}s, but another tile beats it.",
                tile=tile,
                suit=lead.high,
            )
        elif tile.has(lead.high):
            name = say("Follows with a tile's lower number")
            text = say(
                "`{tile}` has a {suit}, but in a trick its suit is its higher number.",
                tile=tile,
                suit=lead.high,
            )
        else:
            name = say("Lets another suit win")
            text = say(
                "`{tile}` is not in the suit led, so it cannot win, however high it is.", tile=tile
            )
        mistakes.append(Mistake(who, name, text))
    # A trick that the heaviest tile takes can be answered without knowing the rule.
    heaviest_wins = all(tile.pips <= trick.best.pips for tile in trick.tiles)
    place = trick.tiles.index(trick.best)
    return QuestionSpec(
        f"{place} {'plain' if heaviest_wins else 'upset'}",
        say(
            "{name} led `{lead}`. If you play `{tile}`, who takes the trick?",
            name=view.names[trick.leader],
            lead=lead,
            tile=move,
        ),
        seat_key(view, trick.taker),
        as_markdown(why_taken(trick.tiles, follow)),
        mistakes,
        {"choices": order, "highlight": str(move)}
        | {"hints": [say("Which tiles are in the suit led? Only those can win.")]},
        move,
    )


def _trick_chips(played: PinochleRound) -> QuestionSpec:
    need(played.is_over, "a finished round")
    last, widow = played.tricks[-1].taker, played.widow
    seat = rng_for(played).choice([trick.taker for trick in played.tricks] + [last] * 3)
    melds, worked = (each for each in played.worked_sums if each.seat == seat)
    taken = [trick for trick in played.tricks if trick.taker == seat]
    chips, count = worked.total, len(taken)
    tens = sum(bounty(tile) == 10 for trick in taken for tile in trick.tiles)
    if seat != last:
        text = say("The widow goes only to whoever takes the last trick.")
        about_widow = Mistake(
            chips + bounty(widow), say("Claims the widow without the last trick"), text
        )
    elif bounty(widow):
        text = say("You took the last trick, so the widow is yours too. Is it a scoring tile?")
        about_widow = Mistake(chips - bounty(widow), say("Forgets the widow"), text)
    else:
        text = say("The widow is not a trick. It pays only if it is a scoring tile.")
        about_widow = Mistake(chips + 1, say("Counts the widow as a trick"), text)
    mistakes = [
        Mistake(
            chips - count,
            say("Forgets the chip for each trick"),
            say("Each trick pays 1 chip as well."),
        ),
        Mistake(
            count,
            say("Forgets the scoring tiles"),
            say("That is the tricks alone. Some tiles pay too."),
        ),
        about_widow,
        Mistake(
            chips - 5 * tens,
            say("Pays 5 for a ten"),
            say("A scoring tile with ten pips pays 10, not 5."),
        ),
        Mistake(
            chips + 2 * count,
            say("Pays a chip for each tile"),
            say("It is 1 chip a trick, not a tile."),
        ),
        Mistake(
            chips + melds.total,
            say("Adds the melds again"),
            say("Leave out the melds: they were paid."),
        ),
    ]
    parts = [say.plural("{count} for {count} trick", "{count} for {count} tricks", count)]
    for tile in filter(bounty, (tile for trick in taken for tile in trick.tiles)):
        parts.append(say("{chips} for `{tile}`", chips=bounty(tile), tile=tile))
    if seat == last and bounty(widow):
        parts.append(say("{chips} for widow `{tile}`", chips=bounty(widow), tile=widow))
    return QuestionSpec(
        "" if chips == count else "widow" if seat == last and bounty(widow) else "plain",
        say("The round is over. How many chips do your tricks pay, leaving out the melds?"),
        chips,
        say("You get {payments}: **{working}**.", payments=listed(parts), working=worked),
        mistakes,
        {
            "seat": seat,
            "hints": [say("The scoring tiles are {tiles}.", tiles=set_as_tiles(SCORING))],
        },
    )


def _match_end(played: PinochleRound) -> QuestionSpec:
    on_melds = not (played.is_melding or played.trick or played.tricks)
    need(on_melds or played.is_over, "a round whose melds or tricks have just been paid")
    target, rng, view = played.rules.target, rng_for(played), learner_view(played)
    reason = FOR_MELDS if on_melds else FOR_TRICKS
    paid = [each.total for each in played.worked_sums if each.reason == reason]
    before = [max(0, min(target - 1, target - chips - 2 + rng.below(5))) for chips in paid]
    totals = [old + chips for old, chips in zip(before, paid, strict=True)]
    winners = played.rules.winners(totals, played.is_over)
    top, tied = max(totals), totals.count(max(totals)) > 1
    if on_melds:
        prompt = say("The melds have been paid. Who has won this match to {target}?", target=target)
        checked = say("Totals are checked after the melds.")
    else:
        prompt = say(
            "The tricks have been paid. Who has won this match to {target}?", target=target
        )
        checked = say("Totals are checked after the tricks.")
    text = joined([checked, say("Is anyone alone in front, on {target} or more?", target=target)])
    mistakes = [Mistake(NOBODY_YET, say("Plays on after the match is won"), text)]
    for seat, total in enumerate(totals):
        if total < target:
            name, text = (
                say("Wins short of the target"),
                say("Add again: that total is under {target}.", target=target),
            )
        elif total == top:
            name, text = (
                say("Overlooks a tie"),
                say("That total is high enough, but is it alone in front?"),
            )
        else:
            name, text = (
                say("Overlooks a higher total"),
                say("That total is high enough, but another is higher."),
            )
        mistakes.append(Mistake(seat_key(view, seat), name, text))
    rows = zip(view.names, before, paid, strict=True)
    table = [
        # Translators: the head of a Markdown table. Keep the bars.
        say("| Player | Before | Just paid |"),
        "|---|--:|--:|",
        *(joined(["|", name, f"| {old} | {chips} |"]) for name, old, chips in rows),
    ]
    why = say(
        "The totals are {totals}. Being alone in front with {target} wins.",
        totals=listed(totals),
        target=target,
    )
    ending = say("The highest are equal, so play goes on.") if tied and top >= target else ""
    return QuestionSpec(
        "won" if winners else "tied" if top >= target else "short",
        joined([prompt, joined(table, "\n")], "\n\n"),
        seat_key(view, winners[0]) if winners else NOBODY_YET,
        joined([why, ending]),
        mistakes,
        {"choices": seats_offered(view, NOBODY_YET), "hints": [say("Add each row, then compare.")]},
    )


_THREE = (PLAYERS,)
_TAKERS = tuple(f"{place} {how}" for place in range(PLAYERS) for how in ("plain", "upset", "upset"))
TOPICS = [
    Topic(
        "follow-suit",
        say("Following suit"),
        _follow_suit,
        "play",
        ("tempting",) * 3 + ("void",),
        _THREE,
    ),
    Topic("trick-winner", say("Who takes the trick"), _trick_winner, "play", _TAKERS, _THREE),
    Topic(
        "trick-chips",
        say("Chips for tricks"),
        _trick_chips,
        "end",
        ("plain", "plain", "widow"),
        _THREE,
    ),
    Topic(
        "match-end",
        say("Winning the match"),
        _match_end,
        "play",
        ("won",) * 4 + ("tied", "short"),
        _THREE,
    ),
]
