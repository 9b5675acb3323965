"""Putting a scene together from a game's view."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ..core.moves import Move
from ..core.phrases import Phrasebook
from ..core.tiles import Tile, Tiles
from .faces import needs_colour
from .scene import Piece, Scene, Seat, Spotlight, move_action
from .view import View

say = Phrasebook(__file__)


@dataclass(frozen=True)
class Staging:
    """How a scene is presented, apart from what the game decides."""

    home: int = 0
    tags: Sequence[str] = ()
    scores: Sequence[int] = ()
    open_hands: Sequence[Tiles] = ()
    live: bool = False
    mark_playable: bool = False
    show_turn: bool = True
    # For people who share a screen: all keep a place on the far side, and `home` is just a hand.
    fixed_seats: bool = False


def compose(view: View, staging: Staging) -> Scene:
    seen = view.seen
    live = staging.live and bool(seen.legal_moves())
    home, others = _seats(view, staging)
    scene = Scene(
        coloured=needs_colour(seen.rules.tile_set[-1:]),
        others=others,
        home=home,
        table=view.table(),
        piles=view.piles(),
        live=live,
        prompt=view.instruction() if live else _whose_turn(view),
        buttons=view.buttons() if staging.live and not seen.is_over else [],
        outcome=view.outcome() if (seen.is_over or view.stopped) and view.reveals else None,
        log=view.log(),
        mover=seen.history[-1].seat if seen.history else None,
    )
    if view.arranges and home["seat"] == seen.seat and not seen.is_over:
        scene["arranges"] = True
    if live:
        _offer_moves(scene, view, staging.mark_playable)
    return scene


def without_clues(scene: Scene) -> Scene:
    """The scene with every tile asking for its end, so that no click tells which of them fit."""
    table = scene["table"].copy()
    table.pop("foldsInLesson", None)
    places = [name for name, end in table["targets"].items() if name and not end.get("closed")]
    home = scene["home"].copy()
    if scene["live"] and places:
        home["shown"] = [held | {"targets": places} for held in home["shown"]]
    return scene | {"table": table, "home": home}


def spotlight(move: Move, *, with_place: bool) -> Spotlight:
    """What a hint points at: the tile or the button, and then also the place."""
    if move.tiles:
        return Spotlight(pieces=[str(tile) for tile in move.tiles[: None if with_place else 1]])
    if move.tile is None:
        return Spotlight(move=str(move))
    lit = Spotlight(pieces=[str(move.tile)])
    if with_place:
        lit["target"] = move.place
    return lit


def _whose_turn(view: View) -> str:
    turn = view.seen.turn
    if turn is None:
        return ""
    return say("Your turn.") if view.is_you(turn) else say("{name}’s turn.", name=view.names[turn])


def _seats(view: View, staging: Staging) -> tuple[Seat, list[Seat]]:
    """The near seat, and those on the far side."""
    players = view.seen.rules.players
    home, *others = (_seat(view, staging, (staging.home + n) % players) for n in range(players))
    if staging.fixed_seats:
        others = [_seat(view, replace(staging, home=0), seat) for seat in range(players)]
        # The tiles are drawn once, in the hand.
        others[staging.home] |= {"hidden": view.seen.hand_sizes[staging.home], "shown": []}
        home["score"] = home["note"] = ""
    return home, others


def _seat(view: View, staging: Staging, seat: int) -> Seat:
    seen = view.seen
    shown = seen.hand if seat == seen.seat else seen.face_up[seat]
    if staging.open_hands:
        shown = staging.open_hands[seat]
    return Seat(
        seat=seat,
        name=view.names[seat],
        tag=staging.tags[seat] if staging.tags else "",
        score=_score(view, staging, seat),
        note=view.note(seat),
        active=seen.turn == seat and staging.show_turn and not view.stopped,
        hidden=seen.hand_sizes[seat] - len(shown),
        shown=view.held(seat, shown),
    )


def _score(view: View, staging: Staging, seat: int) -> str:
    """Partners have one score, which stands beside the first of them from the home seat."""
    rules = view.seen.rules
    side = rules.side(seat)
    if not staging.scores or seat != min(side, key=lambda n: (n - staging.home) % rules.players):
        return ""
    return str(staging.scores[seat])


def _offer_moves(scene: Scene, view: View, mark_playable: bool) -> None:
    legal = view.seen.legal_moves()
    for held in scene["home"]["shown"]:
        _make_playable(held, legal, mark_playable)
    if picking := view.picking():
        scene["picking"] = picking
    if mark_playable:
        forced = [move_action(move) for move in legal]
        for button in scene["buttons"]:
            button["primary"] = [button["action"]] == forced
        for pile in scene["piles"]:
            pile["primary"] = [pile.get("action")] == forced


def _make_playable(held: Piece, legal: Sequence[Move], mark_playable: bool) -> None:
    tile = Tile.parse(held["id"])
    moves = [move for move in legal if tile == move.tile or tile in move.tiles]
    if mark_playable:
        held["mark"] = "playable" if moves else "idle"
        if moves:
            held["name"] = say("{tile}, playable", tile=held["name"])
    if len(moves) > 1 and moves[0].end:
        held["targets"] = [move.place for move in moves]
    elif mark_playable and moves and moves[0].end:
        held["goesTo"] = moves[0].place
