"""A student's right answer to each exercise, written from its task without the engine.

Each comes with slips: text to replace in it, and words that the check must then say, if any.
"""

PIPS = """
def pips(hand):
    total = 0
    for low, high in hand:
        total += low + high
    return total
"""
WHICH_FIT = """
def which_fit(hand, ends):
    found = []
    for tile in hand:
        if tile.low in ends or tile.high in ends:
            found.append(tile)
    return found
"""
NEW_END = """
def new_end(tile, end):
    low, high = tile
    return high if low == end else low
"""
WHO_LEADS = """
def who_leads(hands):
    best = [max((a == b, a + b, b) for a, b in hand) for hand in hands]
    return best.index(max(best))
"""
GOING_OUT = """
def going_out_score(hands):
    return sum(sum(a + b for a, b in hand) for hand in hands)
"""
BLOCKED = """
def blocked_score(hands):
    totals = [sum(a + b for a, b in hand) for hand in hands]
    own = min(totals)
    if totals.count(own) > 1:
        return 0
    return sum(totals) - own - own
"""
WILD_FIT = """
def which_fit(hand, ends):
    return [t for t in hand if t.is_wild or t.low in ends or t.high in ends]
"""
WILD_END = """
def new_end(tile, end):
    if tile.is_double:
        return end
    if tile.is_wild:
        return tile.low
    return tile.pips - end
"""
TRICK = """
def trick_winner(trick):
    suit = trick[0].high
    ranks = [(b == suit, a == b, a) for a, b in trick]
    return ranks.index(max(ranks))
"""
IS_MELD = """
def is_meld(tiles):
    suits = [[a + b - n for a, b in tiles if n in (a, b)] for n in range(7)]
    suits.append([a for a, b in tiles if a == b])
    return any(len(s) == 3 and max(s) - min(s) == 2 for s in suits)
"""
MELD_CHIPS = """
def meld_chips(meld, widow):
    if widow in meld:
        return 2
    if all(a == b for a, b in meld):
        if widow.is_double:
            return 5
        return 4 if any(a in widow for a, b in meld) else 3
    (suit,) = set(meld[0]) & set(meld[1]) & set(meld[2])
    if suit not in widow:
        return 3
    ranks = [tile.pips - suit for tile in meld]
    return 5 if widow.pips - suit in (ranks[0] - 1, ranks[2] + 1) else 4
"""
PLAY_SCORE = """
def play_score(line):
    (a, b), (c, d) = line[0], line[-1]
    count = a * (1 + (a == b)) + d * (1 + (c == d))
    if len(line) == 1:
        count = a + b
    return count if count % 5 == 0 else 0
"""
ROUNDED = """
def going_out_score(hands):
    pips = [sum(a + b for a, b in hand) for hand in hands]
    return 5 * round(sum(pips) / 5)
"""

_MATCHES, _KEY = "tile.low in ends or tile.high in ends", "(a == b, a + b, b)"
_TIE, _SCORE = "totals.count(own) > 1", "sum(totals) - own - own"
_NEXT_TO = "(ranks[0] - 1, ranks[2] + 1)"
SOLUTIONS = {
    "draw/pips": (
        PIPS,
        ("+= low + high", "+= 1", "not the tiles"),
        ("+= low + high", "+= high", "Both halves of each"),
        ("+= low + high", "+= low * high", ""),
        ("low + high", "sum({low, high})", "of a double"),
        ("low + high", "low + high or 10", ""),
        ("low + high", "low + high if low else 0", ""),
        ("+=", "=", "last tile"),
        ("    return", "        return", "inside your loop"),
        ("total += low + high", "return low + high", "inside your loop"),
        ("in hand", "in hand[:7]", ""),
        ("total = 0", "total = 0 * hand[0].low", "IndexError"),
    ),
    "draw/which-fit": (
        WHICH_FIT,
        (_MATCHES, "ends[0] in tile", "either end"),
        (_MATCHES, "ends[1] in tile", ""),
        (_MATCHES, "tile.low in ends", "Either half"),
        (_MATCHES, "tile.low == ends[0] or tile.high == ends[1]", ""),
        (_MATCHES, "tile.low or tile.high in ends", ""),
        (_MATCHES, "(ends[0] in tile) != (ends[1] in tile)", ""),
        (_MATCHES, "any(half for half in tile if half in ends)", ""),
        (_MATCHES, f"{_MATCHES} or tile.is_double", "empty list"),
        (f"if {_MATCHES}", "for _ in [end for end in ends if end in tile]", "only once"),
        (f"if {_MATCHES}", "for _ in set(ends) & set(tile)", "only once"),
        (f"if {_MATCHES}", "for _ in [half for half in tile if half in ends]", ""),
        ("found.append(tile)", "return [tile]", "inside your loop"),
        ("return found", "return found or None", "returned nothing"),
        ("return found", "return len(found)", "list of tiles"),
        ("found.append(tile)", "found.append(tile); hand.remove(tile)", "changed what"),
    ),
    "draw/new-end": (
        NEW_END,
        ("high if low == end else low", "end", "is covered"),
        ("high if low == end else low", "high", ""),
        ("high if low == end else low", "low == end and high or low or high", ""),
        ("high if low == end else low", "sum(n for n in tile if n != end)", "A double"),
    ),
    "draw/who-leads": (
        WHO_LEADS,
        (_KEY, "(a + b, b)", "Any double"),
        (_KEY, "(a == b, a + b)", "larger half"),
        (_KEY, "(a == b, a + b, a)", "larger half"),
        (_KEY, "(a == b, b, a)", "most pips"),
        (_KEY, "(a == b > 0, a + b, b)", "even 0-0"),
        (_KEY, "a if a == b else -1", "no double"),
        (_KEY, "(a == b, -a if a == b else a + b, b)", ""),
        ("in hand)", "in hand[:1])", ""),
        ("in hands]", "in hands[:2]]", ""),
        ("in hands]", "in hands[:3]]", ""),
        ("(max(best))", "(max(best)) + 1", "from 0"),
    ),
    "draw/going-out-score": (
        GOING_OUT,
        ("return sum(", "return max(", "Every other hand"),
        ("a + b", "1", "not the tiles"),
        ("a + b", "sum({a, b})", ""),
        ("in hands", "in hands[1:]", ""),
        ("in hands", "in hands[:3]", ""),
        ("in hands)", "in hands) or None", "returned nothing"),
    ),
    "draw/blocked-score": (
        BLOCKED,
        (_TIE, "False", "nobody scores"),
        (_TIE, "len(set(totals)) == 1", "nobody scores"),
        (_TIE, "totals[0] == totals[1] == own", "nobody scores"),
        (_TIE, "totals.count(own) == 2", "nobody scores"),
        (_TIE, "len(set(totals)) < len(totals)", "between the lightest"),
        (_TIE, f"{_TIE} or not own", ""),
        (_SCORE, "sum(totals) - own", "are subtracted."),
        (_SCORE, "sum(totals) + own - own", "not added"),
        (_SCORE, "sum(total - own for total in totals)", "only once"),
        (_SCORE, "sum(set(totals)) - own - own", ""),
        (_SCORE, "max(totals) - own", ""),
        (_SCORE, "totals.index(own)", "not their seat"),
        ("min(totals)", "max(totals)", ""),
        ("min(totals)", "min(zip(map(len, hands), totals))[1]", ""),
        ("in hands]", "in hands[:3]]", ""),
    ),
    "spinners/which-fit": (
        WILD_FIT,
        ("t.is_wild or ", "", "fits every end"),
        ("t.is_wild", "t.is_wild and t.is_double", ""),
        ("t.is_wild", "t.is_wild and not t.is_double", ""),
        ("in ends or t.high in ends", "in ends[:2] or t.high in ends[:2]", "more than two"),
        ("t.low in ends or t.high in ends", "ends[0] in t or ends[1] in t", "IndexError"),
        (
            "if t.is_wild or t.low in ends or t.high in ends",
            "for n in ends if t.is_wild or n in t",
            "only once",
        ),
    ),
    "spinners/new-end": (
        WILD_END,
        ("if tile.is_double", "if False", "S-S is a double"),
        ("if tile.is_wild", "if False", "always touches"),
        ("if tile.is_wild", "if tile.is_wild and tile.low != end", "always touches"),
        ("return tile.low", "return end", "always touches"),
        ("return tile.low", "return tile.low or end", "always touches"),
    ),
    "pinochle/trick-winner": (
        TRICK,
        ("b == suit, a == b, a", "a + b", "suit led"),
        ("b == suit, a == b, a", "suit in (a, b), a == b, a + b", "only one suit"),
        ("b == suit, a == b, a", "a == b, b == suit, a", ""),
        ("b == suit, a == b, a", "b == suit, a != b, a", "is the double"),
        ("b == suit, a == b, a", "b == suit, a == b, -a", ""),
        ("b == suit, a == b, a", "b == suit, a == b", ""),
        ("trick[0].high", "trick[0].low", ""),
        ("trick[0].high", "max(trick).high", ""),
        ("(max(ranks))", "(max(ranks)) + 1", "from 0"),
        ("ranks.index(max(ranks))", "trick[ranks.index(max(ranks))]", "one number"),
    ),
    "pinochle/is-meld": (
        IS_MELD,
        (" and max(s) - min(s) == 2", "", "in a row"),
        ("if a == b", "if False", "three doubles"),
        ("if n in (a, b)", "if n == b", "a run"),
        ("if n in (a, b)", "if n in (a, b) and a != b", "a run"),
        ("range(7)", "range(6)", "run of 6s"),
        ("range(7)", "range(1, 7)", "run of 0s"),
        ("len(s) == 3", "len(s) >= 2", ""),
        ("max(s) - min(s) == 2", "s[2] - s[1] == s[1] - s[0] == 1", ""),
        ("max(s) - min(s) == 2", "(max(s) - min(s) == 2 or sorted(s) == [0, 5, 6])", "follow 6"),
    ),
    "pinochle/meld-chips": (
        MELD_CHIPS,
        ("widow in meld", "False", "uses the widow"),
        ("widow in meld", "widow in meld[::2]", "uses the widow"),
        ("if widow.is_double", "if False", "is a double"),
        ("if widow.is_double", "if widow.is_double and abs(widow.low - meld[1].low) == 2", ""),
        ("a in widow for", "a == widow.high for", ""),
        ("suit not in widow", "suit != widow.high", ""),
        (_NEXT_TO, "(ranks[2] + 1,)", "run longer"),
        (_NEXT_TO, "((ranks[0] - 1) % 7, (ranks[2] + 1) % 7)", "not next to it"),
        (_NEXT_TO, f"{_NEXT_TO} or widow.is_double", ""),
    ),
    "fives/play-score": (
        PLAY_SCORE,
        ("a * (1 + (a == b))", "a", "both its halves"),
        ("d * (1 + (c == d))", "d", "both its halves"),
        ("d * (1 + (c == d))", "d * (1 + (c == d and a != b))", "both its halves"),
        ("len(line) == 1", "False", "lone first tile"),
        ("line[-1]", "sorted(line[-1])", ""),
        (" if count % 5 == 0 else 0", "", "multiple of five"),
        ("count % 5 == 0", "count in (5, 10)", ""),
        ("return count", "return count // 5", ""),
    ),
    "fives/going-out-score": (
        ROUNDED,
        ("5 * round(sum(pips) / 5)", "sum(pips)", "are rounded"),
        ("round(sum(pips) / 5)", "(sum(pips) // 5)", "may be up"),
        ("round(sum(pips) / 5)", "((sum(pips) + 4) // 5)", "may be down"),
        ("round(sum(pips) / 5)", "sum(round(n / 5) for n in pips)", "only once"),
        ("5 * round(sum(pips) / 5)", "round(sum(pips), -1)", ""),
    ),
}


def function_in(source):
    names = {}
    exec(source, names)
    return [*names.values()][-1]
