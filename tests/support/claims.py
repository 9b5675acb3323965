"""Reading the coach's sentences, and checking them as a learner could.

Nothing here uses an advisor. A claim is checked by playing the two moves on the real round, and one
about a hidden hand by looking at it. `holds(..., a, b)` takes `a` for "this" and `b` for the other.
"""

import re

import domino_widgets as dw
from domino_widgets.drawing.view import view_of
from domino_widgets.gamekit import WILD

NAMES = ["Ana", "Luis", "Mei", "Omar", "Zoe", "Ravi", "Ines", "Kofi"]
_TILE = r"[\dS]+-[\dS]+"
_PARTS = {
    "<n>": r"(\d+|none|nothing)",
    "<name>": f"({'|'.join(NAMES)})",
    "<tile>": f"({_TILE})",
    "<other>": f"(?:{_TILE}|the other move)",
    "<stuck>": r"(drew|passed) when (the ends were \d and \d|an end showed \d)",
    "<s>": "s?",
    "<any>": "(.+?)",
}
CLAIMS = {}


def claim(template):
    pattern = re.sub(r"<\w+>|[^<]+", lambda part: _PARTS.get(part[0], re.escape(part[0])), template)

    def keep(check):
        CLAIMS[check.__name__] = re.compile(pattern), check
        return check

    return keep


def kind_of(text):
    """The name of the claim that ends the text or stands within it."""
    return next((kind for kind, (pattern, _) in CLAIMS.items() if pattern.search(text)), None)


def holds(sentence, played, this, other):
    pattern, check = CLAIMS[kind_of(sentence)]
    values = [_value(text) for text in pattern.fullmatch(sentence).groups()]
    return bool(check(Try(played, this), Try(played, other), *values))


def moves_named(played, text):
    """The two moves of a hint's first sentence."""
    first = text.split(". ")[0]
    if found := re.fullmatch("Meld (.+?)(?:, not (.+)| before you press Done)", first):
        written = f"meld {found[1]}", f"meld {found[2]}" if found[2] else "done"
        return [dw.Move.parse(each.replace(" and ", " ")) for each in written]
    this, other = re.fullmatch("Play (.+), not (.+)", first).groups()
    placed = view_of(played.seen_by(played.turn), NAMES).placed
    return [
        next(move for move in played.legal_moves() if said in (placed(move), str(move.tile)))
        for said in (this, f"{this.split()[0]} {other}" if other.startswith("on ") else other)
    ]


def _value(text):
    if text.isdigit() or text in ("none", "nothing"):
        return int(text) if text.isdigit() else 0
    if text in NAMES:
        return NAMES.index(text)
    return dw.Tile.parse(text) if re.fullmatch(_TILE, text) else text


class Try:
    """One move made on the real round."""

    def __init__(self, played, move):
        self.played, self.move, self.tile = played, move, move.tile
        self.seat, self.after = played.turn, played.after(move)
        self.kept = self.after.hands[self.seat]
        others = [hand for seat, hand in enumerate(played.hands) if seat != self.seat]
        self.unseen = [tile for tiles in (*others, played.boneyard) for tile in tiles]
        self.open = set(getattr(self.after, "ends", ()))

    def fitting(self, tiles):
        return [tile for tile in tiles if {tile.low, tile.high} & {*self.open, WILD}]

    @property
    def blocks(self):
        return not self.fitting([*self.kept, *self.unseen])

    @property
    def scores(self):
        return 0 if self.after.count % 5 else self.after.count

    @property
    def scoring_replies(self):
        cross, best = self.after.cross, {}
        for tile in self.unseen:
            for side, number in zip(("left", "right", "up", "down"), cross.ends, strict=False):
                if tile.has(number) and (count := cross.extended(tile, side).total) % 5 == 0:
                    best[tile] = max(count, best.get(tile, 0))
        return [count for count in best.values() if count]

    def was_stuck(self, seat, verb, when):
        """The numbers named, if the log shows that draw or pass."""
        numbers, then = set(map(int, re.findall(r"\d", when))), self.played.rewound(0)
        for who, move in self.played.history:
            ends = set(then.ends)
            shown = ends == numbers if len(numbers) == 2 else numbers <= ends
            if (who, move.kind) == (seat, {"drew": "draw", "passed": "pass"}[verb]) and shown:
                return numbers
            then = then.after(move)
        return set()

    def lacks(self, seat, verb, when, number):
        held = any(tile.has(number) for tile in self.played.hands[seat])
        return number in self.was_stuck(seat, verb, when) and not held

    def is_partner(self, seat):
        return getattr(self.played.rules, "teams", False) and (seat - self.seat) % 2 == 0


@claim(
    "With <n> tile<s> left, <name> may soon go out. "
    "This sheds <n> <any> from your hand, and <other> sheds <n>."
)
def sheds_in_time(a, b, left, seat, *shed):
    is_rival = seat != a.seat and not a.is_partner(seat)
    return is_rival and len(a.played.hands[seat]) == left <= 2 and sheds(a, b, *shed)


@claim("This sheds <n> <any> from your hand, and <other> sheds <n>.")
def sheds(a, b, more, _, less):
    return (a.tile.pips, b.tile.pips) == (more, less) and more > less


@claim(
    "No tile is left that fits after this, so it blocks the round while you hold <n> pip<s>. "
    "After <other>, play goes on."
)
def blocks(a, b, pips):
    return a.blocks and not b.blocks and a.kept.pips == pips


@claim(
    "No tile is left that fits after <other>, so it blocks the round while you hold <n> pip<s>. "
    "After this, play goes on."
)
def avoids_a_block(a, b, pips):
    return blocks(b, a, pips)


@claim(
    "You hold every tile that fits after this, so nobody else can play. "
    "After <other>, somebody might."
)
def holds_all(a, b):
    return a.fitting(a.kept) and not a.fitting(a.unseen) and b.fitting(b.unseen)


@claim("<name> <stuck>. So nothing in that hand fits after this. After <other>, a tile might.")
def shuts_out(a, b, seat, verb, when):
    numbers = a.was_stuck(seat, verb, when)
    stuck = seat == a.after.turn and not any(move.tile for move in a.after.legal_moves())
    return stuck and a.open <= numbers and not b.open <= numbers and b.fitting(b.unseen)


@claim("<name> <stuck>. So that hand has no <n>s. This leaves one open, but <other> does not.")
def plays_to_a_gap(a, b, seat, verb, when, number):
    is_rival = seat != a.seat and not a.is_partner(seat)
    return is_rival and a.lacks(seat, verb, when, number) and number in a.open - b.open


@claim("<name> <stuck>. So your partner has no <n>s. This leaves no <n> open, but <other> does.")
def helps_a_partner(a, b, seat, verb, when, number, again):
    lacks = a.lacks(seat, verb, when, number)
    return a.is_partner(seat) and lacks and number == again in b.open - a.open


@claim("Only you have any <n>s left. This leaves an open <n> just for you, but <other> does not.")
def owns_a_suit(a, b, number, again):
    theirs = any(tile.has(number) or tile.is_wild for tile in a.unseen)
    ours = any(tile.has(number) for tile in a.kept)
    return ours and not theirs and number == again and number in a.open - b.open


@claim(
    "This makes it harder for others to play. Of the hidden tiles, <n> would fit after it, "
    "and <n> after <other>."
)
def hard_to_answer(a, b, fewer, more):
    return len(a.fitting(a.unseen)) == fewer < more == len(b.fitting(b.unseen))


@claim("After this, your <tile> still fits. After <other>, none of your tiles does.")
def keeps_a_way_out(a, b, tile):
    return tile in a.fitting(a.kept) and not b.fitting(b.kept)


@claim("After this, <n> of your tiles fit. After <other>, only <n> would.")
def keeps_followers(a, b, more, fewer):
    return len(a.fitting(a.kept)) == more > fewer == len(b.fitting(b.kept))


@claim(
    "This leaves an open <n> for your <tile>, which fits nothing else. "
    "After <other>, it does not fit."
)
def feeds_a_double(a, b, number, tile):
    held = tile == dw.Tile(number, number) and tile in a.kept and tile in b.kept
    return held and number in a.open - b.open


@claim("A double can get stuck. This one fits only <n>s, while <tile> has two numbers to match.")
def sheds_a_double(a, b, number, other):
    return a.tile == dw.Tile(number, number) and b.tile == other and other.low < other.high < WILD


@claim(
    "This double could get stuck: the <n>s are down to <n> other tile<s>. "
    "Your <tile> has two numbers to match."
)
def sheds_a_double_in_time(a, b, number, left, other):
    to_come = sum(tile.has(number) for tile in (*a.kept, *a.unseen))
    return sheds_a_double(a, b, number, other) and to_come == left


@claim(
    "The last of your <n>s is <tile>. Keeping it leaves you <n> different numbers to play "
    "on, instead of <n>."
)
def keeps_variety(a, b, number, tile, more, fewer):
    ours, theirs = ({h for t in each.kept for h in (t.low, t.high)} - {WILD} for each in (a, b))
    only = [each for each in a.played.hands[a.seat] if each.has(number)] == [tile] == [b.tile]
    return only and len(ours) == more > fewer == len(theirs)


@claim(
    "After this, the ends count <any> = <n>, which is worth <n> points. But <other> is worth <n>."
)
def scores(a, b, terms, count, more, less):
    added = sum(map(int, str(terms).split(" + "))) == count == a.after.count
    return added and a.scores == more > less == b.scores


@claim(
    "After <other>, <n> tile<s> that you cannot see could score up to <n>. After this, <n> could."
)
def gives_less_away(a, b, more, most, fewer):
    ours, theirs = a.scoring_replies, b.scoring_replies
    return len(theirs) == more > fewer == len(ours) and max(theirs) == most


@claim("This keeps your wild <tile>, which fits any end, for when you are stuck.")
def keeps_a_wild(a, b, tile):
    return tile.is_wild and not a.tile.is_wild and tile in a.kept and tile not in b.kept


@claim(
    "After this double, only <n>s and wilds fit, and you hold <n>. "
    "After <other>, every end stays open."
)
def holds_up_the_table(a, b, number, held):
    waits = a.after.seen_by(None).waiting == a.tile and not b.after.seen_by(None).waiting
    return waits and a.open == {number} and len(a.fitting(a.kept)) == held


def longest(tiles, number):
    rests = ((tile, [each for each in tiles if each != tile]) for tile in tiles if number in tile)
    return max((1 + longest(rest, tile.other(number)) for tile, rest in rests), default=0)


def own_train(a):
    return a.after.layout.trains[a.seat]


def has_cover(a):
    return any(a.tile.low in tile for tile in a.kept)


@claim("After this, <n> of your tiles can follow <any> own train. After <other>, the most is <n>.")
def keeps_the_plan(a, b, more, _, fewer):
    ours, theirs = (longest(each.kept, own_train(each).shows) for each in (a, b))
    return ours == more > fewer == theirs


@claim("This takes your marker off, and <other> leaves it on.")
def closes_the_train(a, b):
    return own_train(b).marker and not own_train(a).marker


@claim("You can cover this double yourself, so you lay two tiles in one turn.")
def covers_its_double(a, b):
    return a.after.turn == a.seat != b.after.turn and has_cover(a)


@claim("You have no tile to cover <tile>.")
def keeps_a_bare_double(a, b, tile):
    return tile == b.tile and b.after.turn == b.seat and not has_cover(b)


def pays(tile):
    return tile.pips if tile.pips in (5, 10) else 0


def in_suit(a, tile, suit):
    return tile.high == suit or (a.played.rules.follow == "either" and tile.low == suit)


def beats(a, tile, other, suit):
    def height(each):
        return (7 if each.is_double else each.pips - suit) if in_suit(a, each, suit) else -1

    return height(tile) > height(other)


def led(a):
    return (*a.played.trick, a.tile)[0].high


def is_winning(a):
    return all(beats(a, a.tile, tile, led(a)) for tile in a.played.trick)


def beaten_by(a, suit):
    return sum(beats(a, tile, a.tile, suit) for tile in a.unseen)


def always_takes(a):
    """However the others play their real hands."""
    ends = [a.after]
    while ends[0].trick:
        ends = [each.after(move) for each in ends for move in each.legal_moves()]
    return all(each.tricks[-1].taker == a.seat for each in ends)


def is_in_doubt(a):
    return not is_winning(a) or (len(a.played.trick) < 2 and beaten_by(a, led(a)))


def trick_pays(a):
    return 1 + sum(map(pays, (*a.played.trick, a.tile)))


@claim("You play last, and this takes the trick, worth <n> chip<s>. <other> loses it.")
def takes_it_last(a, b, chips):
    last = len(a.played.trick) == 2
    return last and always_takes(a) and not always_takes(b) and trick_pays(a) == chips


@claim(
    "Nobody else holds a higher <n>, so this is sure to take the trick, worth at least <n> "
    "chip<s>. <other> is not."
)
def is_the_highest(a, b, suit, chips):
    sure = always_takes(a) and suit == led(a) and not beaten_by(a, suit)
    return sure and is_in_doubt(b) and trick_pays(a) == chips


@claim(
    "<name> did not follow when <n>s were led, so this is sure to take the trick. <other> is not."
)
def the_last_cannot_follow(a, b, seat, suit):
    failed = any(
        trick.tiles[0].high == suit and not in_suit(a, trick.tiles[(seat - trick.leader) % 3], suit)
        for trick in a.played.tricks
    )
    return failed and seat == a.after.turn and always_takes(a) and not is_winning(b)


@claim("This beats <tile>, so it may take the trick. <other> cannot.")
def may_take_it(a, b, tile):
    return tile in a.played.trick and is_winning(a) and not is_winning(b)


@claim("This is harder to beat. Of the tiles still out, <n> can beat it, and <n> can beat <other>.")
def hard_to_beat(a, b, fewer, more):
    return beaten_by(a, led(a)) == fewer < more == beaten_by(b, led(b))


@claim("Your <other> cannot take this trick, so it would give away <n> chips. This tile pays <n>.")
def gives_no_chips(a, b, more, less):
    return not is_winning(b) and pays(b.tile) == more > less == pays(a.tile)


@claim(
    "Your <other> pays <n> chips to whoever takes it. <n> tile<s> still out can beat it. "
    "This tile pays <n>."
)
def risks_no_chips(a, b, more, threats, less):
    return 0 < threats == beaten_by(b, led(b)) and pays(b.tile) == more > less == pays(a.tile)


@claim(
    "Both are sure to take the trick, but this brings home <n> chips of its own. "
    "<other> brings <n>."
)
def banks_chips(a, b, more, less):
    return always_takes(a) and always_takes(b) and pays(a.tile) == more > less == pays(b.tile)


@claim(
    "Nobody can beat this, and it may catch scoring <n>s: <n> chips are still out. "
    "In the suit of <other>, <n> are."
)
def catches_chips(a, b, suit, more, less):
    ours, theirs = (sum(pays(t) for t in a.unseen if in_suit(a, t, led(each))) for each in (a, b))
    return always_takes(a) and suit == led(a) and ours == more > less == theirs


@claim(
    "Keep <other> for later: nothing still out beats it as a lead. <n> tile<s> would beat <tile>."
)
def keeps_a_winner(a, b, more, tile):
    return tile == a.tile and beaten_by(a, tile.high) == more > beaten_by(b, b.tile.high) == 0


@claim(
    "The trick goes the same way with either, so keep the stronger. As a lead, <n> tile<s> would "
    "beat <other>, and <n> would beat <tile>."
)
def keeps_the_stronger(a, b, fewer, more, tile):
    alike = (always_takes(a) and always_takes(b)) or not (is_winning(a) or is_winning(b))
    counts = beaten_by(b, b.tile.high) == fewer < more == beaten_by(a, a.tile.high)
    return tile == a.tile and alike and counts


@claim(
    "This is your last tile in the suit of <n>s, so you can play anything when they are led. "
    "<other> is not the last of its suit."
)
def empties_a_suit(a, b, suit):
    ours, theirs = (any(in_suit(a, t, each.tile.high) for t in each.kept) for each in (a, b))
    return suit == a.tile.high and not ours and theirs


def melded(played, seat):
    """The chips for this seat's melds, once everyone has stopped."""
    while played.is_melding:
        played = played.after("done")
    return played.points[seat]


def most_melded(played, seat):
    if played.turn != seat or not played.is_melding:
        return melded(played, seat)
    return max(most_melded(played.after(move), seat) for move in played.legal_moves())


@claim("It pays <n> chips. It <any>.")
def a_meld_pays(a, b, chips, _):
    before = melded(a.played, a.seat)
    return melded(a.after, a.seat) - before == chips > melded(b.after, a.seat) - before


@claim("This way you can meld <n> chips in all. The other way makes <n>.")
def melds_pay_more(a, b, more, less):
    ours, theirs = (most_melded(each.after, a.seat) - melded(a.played, a.seat) for each in (a, b))
    return ours == more > less == theirs
