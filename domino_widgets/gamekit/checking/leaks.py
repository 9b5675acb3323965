"""Finding leaks: nothing that a seat is given may change when tiles hidden from it are swapped."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from types import FunctionType, ModuleType
from typing import Any

from ...core.errors import DominoError
from ...core.game import Game
from ...core.round import Round
from ...core.seeds import SeededRandom
from ...core.seen import Seen
from ...core.tiles import Tile, Tiles
from ...drawing.compose import Staging, compose
from ...drawing.view import view_of
from .faults import Fault, wrong_moves

_TRIES = 8


def check_secrets(game: Game, played: Round, rng: SeededRandom) -> None:
    anyone = rng.choice([None, *range(played.rules.players)])
    for seat in dict.fromkeys([played.turn, anyone]):
        seen, who = played.seen_by(seat), "an onlooker" if seat is None else f"seat {seat}"
        if _reaches(seen, played):
            said = f"What {who} sees keeps hold of the round or its state, and so of every tile."
            raise Fault("A leak in seen_by", said)
        scene = _scene(game, seen)
        if not (twin := next(_twins(played, seat, rng), None)):
            continue
        start = twin.start
        hands, boneyard = [str(hand) for hand in start.hands], str(start.boneyard)
        why = f"changes with tiles hidden from {who}. Compare the deal {hands=}, {boneyard=}."
        if part := _difference(_attributes(seen), _attributes(twin.seen_by(seat))):
            raise Fault("A leak in seen_by", f"Its {part!r} {why}")
        # Drawn afresh, in case the view reads something other than what it is given.
        if part := _difference(scene, _scene(game, twin.seen_by(seat))):
            raise Fault("A leak in the view", f"The {part!r} that a browser is sent {why}")
        for move in wrong_moves(played, rng) if seat == played.turn else ():
            if (reason := played.refusal(move)) != twin.refusal(move):
                raise Fault("A leak in a refusal", f"The answer to “{move}”, “{reason}”, {why}")


def _scene(game: Game, seen: Seen) -> dict[str, Any]:
    if not game.has("view"):
        return {}
    view = view_of(seen)
    scene = compose(view, Staging(home=seen.seat or 0, live=True, mark_playable=True))
    return {**scene, "goal": view.goal(), "facts": view.facts()}


def _twins(played: Round, seat: int | None, rng: SeededRandom) -> Iterator[Round]:
    """Rounds with the same moves and turns, in which tiles hidden from `seat` lie elsewhere."""
    shown = {tile for tiles in played.face_up() for tile in tiles}
    others = [hand for n, hand in enumerate(played.hands) if n != seat]
    hidden = [tile for tiles in (*others, played.boneyard) for tile in tiles if tile not in shown]
    deal = played.start.dealt_again(played.rules)
    for tries in range(_TRIES if len(hidden) > 1 else 0):
        # Moving them all shows the most. Moving fewer is likelier to keep the moves legal.
        moved = rng.shuffled(hidden)[: max(2, len(hidden) >> tries // 2)]
        swap: dict[Tile, Tile] = dict(zip(moved, [*moved[1:], moved[0]], strict=True))
        *hands, boneyard = (
            Tiles(swap.get(tile, tile) for tile in tiles) for tiles in (*deal.hands, deal.boneyard)
        )
        try:
            twin = played.set_up(
                replace(deal, hands=hands, boneyard=boneyard), **played.start.keywords
            ).after_each(move for _, move in played.history)
        except DominoError:
            continue
        if _in_plain_sight(twin, seat) == _in_plain_sight(played, seat):
            yield twin


def _in_plain_sight(played: Round, seat: int | None) -> object:
    hands = played.hands
    own = None if seat is None else hands[seat]
    return played.turn, played.history, played.face_up(), own, [len(hand) for hand in hands]


def _attributes(value: object) -> dict[str, Any]:
    slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
    return {name: getattr(value, name, None) for name in (*slots, *getattr(value, "__dict__", ()))}


def _difference(one: dict[str, Any], other: dict[str, Any]) -> str | None:
    return next((key for key in one | other if not _alike(one.get(key), other.get(key))), None)


def _alike(one: Any, other: Any) -> bool:
    """Equal, even if a game's own class has no `==`."""
    if one == other or type(one) is not type(other):
        return bool(one == other)
    if isinstance(one, tuple | list):
        return len(one) == len(other) and all(map(_alike, one, other))
    if isinstance(one, dict):
        return _difference(one, other) is None
    return bool(_attributes(one)) and _difference(_attributes(one), _attributes(other)) is None


def _reaches(seen: Seen, played: Round) -> bool:
    visited, waiting = set[int](), list[object]([seen])
    while waiting:
        value = waiting.pop()
        if isinstance(value, Round) or value is played.state or value is played.start:
            return True
        if id(value) not in visited and not isinstance(value, type | ModuleType):
            visited.add(id(value))
            is_code = isinstance(value, FunctionType)
            waiting += [getattr(value, "__closure__", ())] if is_code else gc.get_referents(value)
    return False
