"""What the editor shows: a draft's table, and the panel beside it."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ..controllers.screen import Screen
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..core.tiles import Tile
from ..drawing.faces import needs_colour
from ..drawing.scene import Button, Picking, Scene, Seat, button, piece
from ..drawing.view import seat_names, tiles_counted, view_of
from ..experiments.analysis import Analysis
from .draft import Draft

say = Phrasebook(__file__)

UNPLACED, BONEYARD = say("Other tiles"), say("Boneyard")


class Setting(TypedDict):
    """A menu. A choice sends the action `type`, with its `index` among the options."""

    type: str
    label: str
    options: list[str]
    chosen: int


class Clip(TypedDict):
    """Text to copy, under the label of the button that copies it."""

    label: str
    text: str
    # What to do with it.
    advice: NotRequired[str]


class Report(TypedDict):
    """A table whose first row names the columns."""

    title: str
    rows: list[list[str]]


class EditorPanel(TypedDict):
    settings: list[Setting]
    status: str
    faults: list[str]
    buttons: list[Button]
    report: NotRequired[Report]
    clip: NotRequired[Clip]


class Bench(TypedDict):
    """What a draft has beyond its scene, whose near seat holds the tiles that are unplaced."""

    boneyard: Seat | None
    # Whether a laid tile can be turned round.
    turns: bool


class EditorScreen(Screen):
    panel: NotRequired[EditorPanel]
    bench: NotRequired[Bench]


def draft_scene(draft: Draft, prompt: str) -> Scene:
    names, played = seat_names(len(draft.hands)), draft.position
    turn = played.turn if played else draft.turn
    hands = [
        _rack(names[seat], hand) | {"seat": seat, "active": seat == turn}
        for seat, hand in enumerate(draft.hands)
    ]
    rules, unplaced = draft.rules, draft.unplaced
    is_full = not unplaced or min(map(len, draft.hands)) >= rules.tiles_each
    return Scene(
        coloured=needs_colour(rules.tile_set[-1:]),
        others=hands,
        home=_rack(UNPLACED, unplaced),
        table=draft.table.table(),
        # Only a still picture draws these.
        piles=view_of(played.seen_by(None)).piles() if played else [],
        live=True,
        prompt=prompt,
        buttons=[
            button(say("Fill the hands"), "fill", disabled=is_full),
            button(say("Clear"), "clear", disabled=unplaced == draft.cleared().unplaced),
        ],
        picking=Picking(most=len(rules.tile_set)),
        outcome=None,
        log=[],
        mover=None,
    )


def bench(draft: Draft) -> Bench:
    boneyard = _rack(BONEYARD, draft.boneyard) if draft.table.has_boneyard else None
    if boneyard and draft.draws_unplaced and draft.unplaced:
        boneyard["note"] = say("{number} + the rest", number=len(draft.boneyard))
    return Bench(boneyard=boneyard, turns=draft.table.holds_play)


def _rack(name: str, tiles: Sequence[Tile]) -> Seat:
    note, shown = tiles_counted(len(tiles)), [piece(tile) for tile in tiles]
    return Seat(seat=0, name=name, tag="", score="", note=note, active=False, hidden=0, shown=shown)


def settings(draft: Draft) -> list[Setting]:
    counts, players = draft.player_counts, len(draft.hands)
    menus = [("players", say("Players"), [*map(str, counts)], counts.index(players))]
    if "first" in draft.rules.deal_keywords:
        menus.append(("turn", say("To move"), seat_names(players), draft.turn))
    if draft.table.has_boneyard:
        fates = [say("Out of play"), BONEYARD]
        menus.append(("unplaced", UNPLACED, fates, int(draft.draws_unplaced)))
    return [
        Setting(type=kind, label=label, options=options, chosen=chosen)
        for kind, label, options, chosen in menus
        if len(options) > 1
    ]


def status(draft: Draft) -> str:
    played = draft.position
    if played is None:
        return say.plural(
            "{count} thing to put right", "{count} things to put right", len(draft.faults)
        )
    if played.turn is None:
        return _result(played)
    name = seat_names(len(draft.hands))[played.turn]
    if played.turn != draft.turn:
        return say("Ready. By the rules, {name} begins.", name=name)
    return say("Ready. {name} is to move.", name=name)


def _result(played: Round) -> str:
    outcome = view_of(played.seen_by(None)).outcome()
    return joined([outcome["title"], *(worked["text"] for worked in outcome["sums"])], ". ")


def report(analysis: Analysis, played: Round) -> Report:
    assert played.turn is not None
    view = view_of(played.seen_by(played.turn))
    moves = {str(move): view.placed(move) for move in played.legal_moves()}
    rows = [
        [moves[row["move"]], f"{row['win_rate']:.0%}", f"{row['lead']:+.1f}"]
        for row in analysis.rows
    ]
    heads = [say("Move"), say("Wins"), say("Points ahead")]
    title = say("For {name}, who cannot see the hidden tiles", name=view.names[played.turn])
    return Report(title=title, rows=[heads, *rows])
