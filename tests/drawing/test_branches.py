"""Spinners' table, checked from its poses alone."""

import pytest
from support.games import random_positions
from support.shapes import assert_spots_are_clear, contacts

from domino_widgets.drawing.view import view_of


def layout_of(played):
    return view_of(played.seen_by(0)).table()["wide"]


@pytest.mark.slow
def test_in_1000_rounds_nothing_overlaps_and_halves_touch_their_match_or_are_linked():
    tiles = linked = 0
    for seed in range(1000):
        *_, played = random_positions("spinners", 2 + seed % 7, seed)
        layout = layout_of(played)
        touching, apart = contacts(layout["poses"]), 0
        for placed in played.layout.placed[1:]:
            tile, parent = str(placed.tile), str(placed.on)
            faces = touching.pop(frozenset((tile, parent)), [])
            wanted = "S" if placed.tile.is_wild else str(placed.covers)
            shown = "S" if parent == "S-S" else str(placed.covers)
            apart += not faces
            assert not faces or {tile: wanted, parent: shown} in faces
        assert apart == len(layout["links"])
        tiles, linked = tiles + len(layout["poses"]), linked + apart
    assert 0 < linked <= tiles * 0.02


def test_a_placed_tile_never_moves_and_every_end_is_clear():
    for seed in range(14):
        before = {}
        for played in random_positions("spinners", 2 + seed % 7, seed):
            layout = layout_of(played)
            assert before.items() <= layout["poses"].items()
            assert_spots_are_clear(layout)
            before = layout["poses"]
