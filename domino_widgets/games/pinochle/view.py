"""How Pinochle looks and reads."""

from collections.abc import Sequence

from ...gamekit import Move, Phrasebook, Tile, WorkedSum, joined, listed
from ...gamekit.views import (
    Button,
    Group,
    Outcome,
    Picking,
    Piece,
    Pile,
    Table,
    View,
    move_action,
    piece,
)
from . import deeds
from .melds import MELD_SIZE, MELDS, Meld, chips_for
from .moves import DONE
from .rules import PLAYERS
from .seen import PinochleSeen
from .sketch import WidowSketch
from .tricks import SCORING, Trick, bounty, follows, why_taken

say = Phrasebook(__file__)


class PinochleView(View):
    seen: PinochleSeen
    sketch = WidowSketch

    def goal(self) -> str:
        return say("First to {target}", target=self.seen.rules.target)

    def table(self) -> Table:
        seen = self.seen
        if seen.is_over:
            groups = [self._widow(), self._last_trick(), *map(self._taken_by, range(PLAYERS))]
        elif seen.is_melding or (self.stopped and not seen.trick and not seen.tricks):
            groups = [self._widow(), *self._melds()]
        else:
            groups = [self._widow(), *self._tricks(), *([] if seen.tricks else self._melds())]
        just_taken = bool(seen.tricks and not seen.trick)
        just_paid = not (seen.is_melding or seen.tricks or seen.trick) and any(seen.melds)
        return Table(
            summary=self._summary(),
            pieces={},
            targets={},
            groups=groups,
            lingers=just_taken or just_paid,
        )

    def instruction(self) -> str:
        seen = self.seen
        if seen.is_melding:
            if len(seen.legal_moves()) > 1:
                return say("Pick three tiles to meld, or press Done. The widow may be one of them.")
            if seen.seat is not None and seen.melds[seen.seat]:
                return say("You have no more melds to show, so press Done.")
            return say("You have no melds to show, so press Done.")
        if not seen.trick:
            return say("Lead any tile. Its higher number is the suit.")
        lead = seen.trick[0]
        if any(follows(tile, lead, seen.rules.follow) for tile in seen.hand):
            return say("Follow suit: play one of your {suit}s.", suit=lead.high)
        return say("You have none of the suit of {suit}s, so play any tile.", suit=lead.high)

    def logged(self, seat: int, move: Move) -> str:
        return deeds.logged(self, seat, move, self.seen.widow)

    def log(self) -> list[str]:
        seen, lines = self.seen, super().log()
        if not seen.is_melding:
            paid = max(n for n, event in enumerate(seen.history) if event.move == DONE)
            if self.reveals:
                lines[paid] = joined([lines[paid], self._payment()])
            for number, trick in enumerate(seen.tricks, 1):
                last = paid + PLAYERS * number
                lines[last] = joined([lines[last], deeds.who_took(self, trick)])
        return lines

    def preview(self, move: Move) -> str:
        if not move.tiles:
            return ""
        meld = MELDS[move.tiles]
        return joined([say("That is {meld}.", meld=meld.name), meld.payment(self.seen.widow)])

    def note(self, seat: int) -> str:
        seen = self.seen
        taken = sum(trick.taker == seat for trick in seen.tricks)
        tricks = "" if seen.is_melding else say.plural("{count} trick", "{count} tricks", taken)
        return joined([say("dealer") if seat == seen.dealer else "", tricks], " · ")

    def held(self, seat: int, tiles: Sequence[Tile]) -> list[Piece]:
        """In order of the suits that tricks use. One's own melded tiles say that they are shown."""
        pieces = []
        for tile in sorted(tiles, key=lambda tile: (tile.high, tile.low)):
            pieces.append(piece(tile))
            if tile in self.seen.face_up[seat] and len(tiles) == self.seen.hand_sizes[seat]:
                name = say("{tile}, in a meld", tile=pieces[-1]["name"])
                # Translators: under a tile that has been shown in a meld. Five letters fit.
                pieces[-1] |= {"caption": say("meld"), "name": name}
        return pieces

    def piles(self) -> list[Pile]:
        return []

    def buttons(self) -> list[Button]:
        if not self.seen.is_melding:
            return []
        return [
            Button(label=say("Meld"), action=move_action("meld"), picks="move"),
            Button(label=say("Done"), action=move_action(DONE)),
        ]

    def picking(self) -> Picking | None:
        return Picking(most=MELD_SIZE, preview="meld") if self.seen.is_melding else None

    def outcome(self) -> Outcome:
        seen = self.seen
        sums = []
        for seat in range(PLAYERS):
            terms = [t for each in seen.worked_sums if each.seat == seat for t in each.terms]
            sums.append(self.worked(WorkedSum(seat, tuple(terms))))
        if not seen.is_over:
            text = say("That settles the match, so no tricks are played.")
            return Outcome(title=say("The melds are paid"), text=text, sums=sums)
        text = say("Chips come from melds, from each trick, and from the scoring tiles taken.")
        return Outcome(title=say("The last trick is taken"), text=text, sums=sums)

    def facts(self) -> dict[str, object]:
        seen = self.seen
        mine = () if seen.seat is None else seen.melds[seen.seat]
        return super().facts() | {
            "widow": seen.widow,
            "my meld chips": chips_for(mine, seen.widow),
            **{f"chips {meld.tiles}": self._chips(meld) for meld in MELDS.values()},
            **{f"chips {tile}": bounty(tile) for tile in SCORING},
        }

    def _chips(self, meld: Meld) -> int:
        return meld.chips(self.seen.widow)

    def _payment(self) -> str:
        seen = self.seen
        paid = [
            deeds.paid_to(self, seat, chips_for(melds, seen.widow))
            for seat, melds in enumerate(seen.melds)
            if melds
        ]
        return (
            say("The melds paid {payments}.", payments=listed(paid))
            if paid
            else say("Nobody melded.")
        )

    def _summary(self) -> str:
        seen = self.seen
        if seen.trick:
            return say(
                "The trick has {tiles}. The suit led is {suit}s.",
                tiles=listed(seen.trick),
                suit=seen.trick[0].high,
            )
        if seen.tricks:
            last = seen.tricks[-1]
            return joined([deeds.who_took(self, last), why_taken(last.tiles, seen.rules.follow)])
        shown = say.plural("{count} meld shown.", "{count} melds shown.", sum(map(len, seen.melds)))
        return joined([say("The widow is {widow}.", widow=seen.widow), shown])

    def _widow(self) -> Group:
        seen, widow = self.seen, self.seen.widow
        if seen.is_melding or (self.stopped and not seen.is_over):
            caption = (
                say("Suits: {low}s and doubles", low=widow.low)
                if widow.is_double
                else say("Suits: {low}s and {high}s", low=widow.low, high=widow.high)
            )
        elif seen.is_over:
            seat = seen.tricks[-1].taker
            caption = (
                say("Went to you")
                if self.is_you(seat)
                else say("Went to {name}", name=self.names[seat])
            )
        else:
            caption = say("Goes with the last trick")
        group = Group(id="widow", title=say("Widow"), caption=caption, pieces=[self._scored(widow)])
        return group | {"pickable": seen.is_melding, "minor": seen.is_over}

    def _melds(self) -> list[Group]:
        return [
            Group(
                id=f"meld {meld.tiles}",
                title=say.plural(
                    "{name}: {count} chip",
                    "{name}: {count} chips",
                    self._chips(meld),
                    name=self.names[seat],
                ),
                caption=meld.caption,
                pieces=[piece(tile, "idle" * (tile == self.seen.widow)) for tile in meld.tiles],
                minor=True,
            )
            for seat, melds in enumerate(self.seen.melds)
            for meld in melds
        ]

    def _tricks(self) -> list[Group]:
        """The trick on the table. A finished one stays in sight until the next is finished."""
        seen = self.seen
        last = self._finished(seen.tricks[-1], len(seen.tricks)) if seen.tricks else None
        if last and not seen.trick:
            return [last]
        leader = seen.tricks[-1].taker if seen.tricks else seen.first
        current = Group(
            id="trick",
            title=say("Trick {number}", number=len(seen.tricks) + 1),
            caption=say("Suit led: {suit}s", suit=seen.trick[0].high)
            if seen.trick
            else say("Waiting for the lead"),
            pieces=self._played(seen.trick, leader),
            blanks=[self.names[(leader + n) % PLAYERS] for n in range(len(seen.trick), PLAYERS)],
        )
        if current["pieces"]:
            current["pieces"][-1]["mark"] = "latest"
        return [current, last | {"id": "last", "minor": True}] if last else [current]

    def _finished(self, trick: Trick, number: int) -> Group:
        pieces = self._played(trick.tiles, trick.leader)
        pieces[-1]["mark"] = "latest"
        pieces[trick.tiles.index(trick.best)]["mark"] = "lit"
        title = (
            say("You took trick {number}", number=number)
            if self.is_you(trick.taker)
            else say("{name} took trick {number}", name=self.names[trick.taker], number=number)
        )
        why = why_taken(trick.tiles, self.seen.rules.follow)
        return Group(id="trick", title=title, caption=why, pieces=pieces)

    def _played(self, tiles: Sequence[Tile], leader: int) -> list[Piece]:
        return [
            piece(tile) | {"caption": self.names[(leader + n) % PLAYERS]}
            for n, tile in enumerate(tiles)
        ]

    def _last_trick(self) -> Group:
        """It stays as it was played, beside the heaps of the earlier ones."""
        last = self.seen.tricks[-1]
        group = self._finished(last, len(self.seen.tricks))
        paying = [tile for tile in last.tiles if bounty(tile) and self.reveals]
        pays = [say("{tile} pays {chips}.", tile=tile, chips=bounty(tile)) for tile in paying]
        return group | {"caption": joined([group["caption"], *pays]), "minor": True}

    def _taken_by(self, seat: int) -> Group:
        *earlier, last = self.seen.tricks
        taken = [trick for trick in earlier if trick.taker == seat]
        return Group(
            id=f"taken {seat}",
            title=deeds.tricks_taken(self, seat, len(taken), besides_last=last.taker == seat),
            caption="",
            pieces=[self._scored(tile) for trick in taken for tile in trick.tiles],
            minor=True,
            run=PLAYERS,
        )

    def _scored(self, tile: Tile) -> Piece:
        if self.seen.is_over and self.reveals and bounty(tile):
            return piece(tile, "lit") | {"caption": f"+{bounty(tile)}"}
        return piece(tile)


VIEW = PinochleView
