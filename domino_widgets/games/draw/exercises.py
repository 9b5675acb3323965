"""Draw's rules, to be written as functions. Every answer is the engine's own."""

from itertools import pairwise
from typing import Any

from ...gamekit import PASS, Move, Phrasebook, Tile, Tiles, double_set
from ...gamekit.exercises import Case, Hand, SeededRandom, Task, hands_from, position

say = Phrasebook(__file__)

_SET = double_set(6)


def _pips(seed: int) -> Case:
    rng = SeededRandom("pips", seed)
    # First every tile alone, and then an empty hand.
    hand = Hand(_SET[seed - 1 : seed]) if seed <= len(_SET) + 1 else hands_from(_SET, rng, 1, 14)[0]
    pips, halves = Tiles(hand).pips, [half for tile in hand for half in tile]
    mistakes = {
        say("Count the pips, and not the tiles."): len(hand),
        say("Both halves of a double count."): sum(sum(set(tile)) for tile in hand),
        say("Both halves of each tile count."): sum(tile.high for tile in hand),
        say("Only the first tile was counted. Is `return` inside your loop?"): Tiles(hand[:1]).pips,
        say("Only the last tile was counted. Add each to the total."): Tiles(hand[-1:]).pips,
    }
    if not hand:
        return Case((hand,), pips, rule=say("An empty hand has 0 pips."))
    return Case((hand,), pips, f"{' + '.join(map(str, halves))} = {pips}", mistakes)


def _which_fit(seed: int) -> Case:
    rng = SeededRandom("which-fit", seed)
    left, *between, right = rng.shuffled(range(7))[:4]
    line = [*pairwise([left, *between, left if seed % 4 == 0 else right])]
    laid = [Tile(*halves) for halves in line]
    (hand,) = hands_from((tile for tile in _SET if tile not in laid), rng, 1, 7)
    other = [next(tile for tile in _SET if tile not in laid and tile not in hand)]
    played: Any = position("draw", line=line, hands=[hand, other], boneyard="")
    plays = [move for move in played.legal_moves() if move.tile]
    fitting = Hand(tile for tile in hand if any(move.tile == tile for move in plays))
    once = say("List a tile only once, even if it fits both ends.")
    mistakes = {
        once: [move.tile for move in plays],
        say("A tile may go on either end."): Hand(
            move.tile for move in plays if move.end == "left"
        ),
        say("Either half of a tile may match."): Hand(t for t in hand if t.low in played.ends),
        say("Only the first was found. Is `return` inside your loop?"): Hand(fitting[:1]),
    }
    rule = ""
    if not fitting:
        rule = say("When no tile fits, the answer is an empty list.")
    elif left != line[-1][1] and Tile(left, right) in hand:
        rule = once
    return Case((hand, played.ends), fitting, mistakes=mistakes, rule=rule)


def _new_end(seed: int) -> Case:
    end, half = divmod(seed - 1, 7)
    tile = Tile(end, half)
    laid, other = [each for each in _SET if end in each and each != tile][:2]
    line = [(laid.other(end), end)]
    played: Any = position("draw", line=line, hands=[[tile], [other]], boneyard="")
    covered = say("The half that matches is covered. The other half is the new end.")
    rule = say("A double leaves the same number showing.") if tile.is_double else ""
    shown = played.after(Move("play", tile, "right")).ends[1]
    return Case((tile, end), shown, mistakes={covered: end}, rule=rule)


def _who_leads(seed: int) -> Case:
    rng = SeededRandom("who-leads", seed)
    # A deal seldom has no double, or only 0-0, or two heaviest tiles. These make them common.
    heaviest = 5 + rng.below(7)
    plain = [tile for tile in _SET if not tile.is_double and tile.pips <= heaviest]
    tiles = rng.choice([_SET, _SET, plain, plain, [*plain, Tile(0, 0)]])
    hands = hands_from(tiles, rng, 2 + seed % 3, 7)
    played: Any = position("draw", hands=hands, boneyard="")
    (lead,) = (move.tile for move in played.legal_moves() if move.tile)
    rivals = [tile for hand in hands for tile in hand if tile != lead and tile.pips >= lead.pips]
    if lead.is_double:
        rule = say("Any double, even 0-0, leads before any other tile.") if rivals else ""
    elif rivals:
        rule = say("Between tiles with equal pips, the one with the larger half leads.")
    else:
        rule = say("With no double dealt, the tile with most pips leads.")
    working = say("Seat {seat} holds {tile}, which leads.", seat=played.turn, tile=lead)
    mistakes = {say("Seats count from 0."): played.turn + 1}
    return Case((hands,), played.turn, working, mistakes, rule)


def _going_out_score(seed: int) -> Case:
    rng = SeededRandom("going-out-score", seed)
    hands, seat = hands_from(_SET, rng, 2 + seed % 3, 7), rng.below(2 + seed % 3)
    if seed == 1:
        hands, seat = [Hand("1-1"), Hand("0-0")], 0
    del hands[seat][1:]
    played = position("draw", hands=hands, boneyard="", lead="any", first=seat)
    ended = played.after(hands[seat].pop())
    (worked,) = ended.worked_sums
    mistakes = {
        say("Count the pips, and not the tiles."): sum(map(len, hands)),
        say("Every other hand counts, not only the heaviest."): max(h.pips for h in ended.hands),
    }
    working = say("Seat {seat} scores {sum}.", seat=seat, sum=worked)
    return Case((hands,), ended.points[seat], working, mistakes)


def _blocked_score(seed: int) -> Case:
    rng, players = SeededRandom("blocked-score", seed), 2 + seed % 3
    # Equal hands are rare in play, so some cases wait for two, and a few for three.
    equal = min(players, 3 if seed % 20 == 0 else 2 if seed % 5 < 2 else 1)
    end = rng.below(7)
    unplayable = [tile for tile in _SET if not tile.has(end)]
    while True:
        hands = hands_from(unplayable, rng, players, 6 // equal)
        pips = [Tiles(hand).pips for hand in hands]
        if max(map(pips.count, pips)) >= equal:
            break
    stuck = position("draw", line=[(end, end)], hands=hands, boneyard="")
    ended = stuck.after_each([PASS] * players)
    points = sum(ended.points)
    if ended.winner is None:
        return Case((hands,), points, rule=say("If the lightest hands tie, nobody scores."))
    own = pips[ended.winner]
    mistakes = {
        say("The winner’s own pips are subtracted."): points + own,
        say("The winner’s own pips are subtracted, and not added."): points + 2 * own,
        say("The winner’s own pips are subtracted only once."): points - own * (players - 2),
        say("The answer is the winner’s points, and not their seat."): ended.winner,
    }
    rule = ""
    if len(set(pips)) < players:
        rule = say("A tie matters only if it is between the lightest hands.")
    elif len(hands[ended.winner]) > min(map(len, hands)):
        rule = say("The lightest hand has the fewest pips, and not the fewest tiles.")
    working = say("Seat {seat} scores {sum}.", seat=ended.winner, sum=ended.worked_sums[0])
    return Case((hands,), points, working, mistakes, rule)


EXERCISES = [
    Task(
        "pips",
        say("Add up a hand"),
        "pips(hand)",
        say(
            "Return the number of pips in `hand`, which is a list of tiles. "
            "`low, high = tile` gives you a tile’s two halves."
        ),
        _pips,
    ),
    Task(
        "which-fit",
        say("Find the tiles that fit"),
        "which_fit(hand, ends)",
        say(
            "Return a list of the tiles in `hand` that can be played, each once, in any order. "
            "`ends` is the two numbers at the ends of the line. A tile fits if either of its "
            "halves matches either end."
        ),
        _which_fit,
        any_order=True,
    ),
    Task(
        "new-end",
        say("Find the new end"),
        "new_end(tile, end)",
        say(
            "`tile` is laid against an end that shows the number `end`, and one of its halves "
            "matches. Return the number that the end shows afterwards."
        ),
        _new_end,
        count=49,
    ),
    Task(
        "who-leads",
        say("Find who leads"),
        "who_leads(hands)",
        say(
            "`hands` is a list of two to four hands. Return the seat that leads, counting from 0. "
            "The highest double leads. If nobody has a double, the tile with most pips leads, and "
            "between equals the one with the larger half: 3-6 before 4-5."
        ),
        _who_leads,
        count=300,
    ),
    Task(
        "going-out-score",
        say("Score going out"),
        "going_out_score(hands)",
        say(
            "`hands` is a list of two to four hands, and one is empty: that player has gone out. "
            "Return their points, which are all the pips in the other hands."
        ),
        _going_out_score,
    ),
    Task(
        "blocked-score",
        say("Score a blocked round"),
        "blocked_score(hands)",
        say(
            "Nobody can play, and `hands` is a list of the two to four hands that are left. The "
            "lightest, with the fewest pips, wins. Return the winner’s points: the pips in the "
            "other hands, less their own. If the lightest hands tie, return 0."
        ),
        _blocked_score,
        count=300,
    ),
]
