"""The moves that a scene lets its viewer try."""

from collections.abc import Iterator
from itertools import combinations

from .scene import Scene


def offered_moves(scene: Scene) -> Iterator[str]:
    """Every move that clicks on this scene can send, with picked tiles in order."""
    table = scene["table"]
    held = [piece["id"] for piece in scene["home"]["shown"]]
    held += [p["id"] for g in table.get("groups", ()) if g.get("pickable") for p in g["pieces"]]
    yield from (str(pile["action"]["move"]) for pile in scene["piles"] if "action" in pile)
    for button in scene["buttons"]:
        move = str(button["action"]["move"])
        if "picks" not in button:
            yield move
            continue
        for size in range(1, scene["picking"]["most"] + 1):
            yield from (" ".join((move, *tiles)) for tiles in combinations(sorted(held), size))
    if "picking" not in scene:
        for tile in held:
            yield from dict.fromkeys(f"{tile} {place}".strip() for place in ("", *table["targets"]))
