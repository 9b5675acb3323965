from itertools import pairwise

import pytest
from support.games import random_positions
from support.shapes import assert_spots_are_clear, contacts, squares

import domino_widgets as dw
from domino_widgets.drawing.view import view_of
from domino_widgets.gamekit.line.snake import snake_layout

# All 28 tiles, with runs where every other tile is a double.
WHOLE_SET = (
    "0-0 0-1 1-1 1-2 2-2 2-3 3-3 3-4 4-4 4-5 5-5 5-6 6-6 6-0 0-2 2-4 4-6 6-1 1-3 3-5 5-0 "
    "0-3 3-6 6-2 2-5 5-1 1-4 4-0"
)


def assert_well_laid(layout, line):
    """Neighbours touch with matching halves, and no other tiles touch at all."""
    poses = layout["poses"]
    names = [str(laid.tile) for laid in line]
    touching = contacts(poses)
    assert set(touching) == {frozenset(p) for p in pairwise(names) if set(p) <= set(poses)}
    assert all(len(set(faces.values())) == 1 for pair in touching.values() for faces in pair)
    for before, name in pairwise(names):
        if name[0] == name[2] and {before, name} <= set(poses):
            assert (poses[name][2] - poses[before][2]) % 180 == 90, f"{name} is not crosswise"
    assert_spots_are_clear(layout)


@pytest.mark.parametrize("width", [*range(7, 22), 28])
def test_doubles_before_at_and_after_every_bend(width):
    tiles = WHOLE_SET.split()
    for start in range(len(tiles)):
        written = " ".join((tiles[start:] + tiles[:start])[:-2])
        hands = [[tile] for tile in (tiles[start:] + tiles[:start])[-2:]]
        line = dw.position("draw", line=written, hands=hands).line
        layout = snake_layout(line, width, ends=("left", "right"))
        assert_well_laid(layout, line)
        assert layout["box"][2] <= width * 1.25 + 4


@pytest.mark.sweep
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_table_of_random_rounds(players):
    for seed in range(25):
        for played in list(random_positions("draw", players, seed))[1:]:
            table = view_of(played.seen_by(None)).table()
            for layout in (table["wide"], table["narrow"]):
                assert_well_laid(layout, played.line)
                hidden = len(played.line) - len(layout["poses"])
                assert layout.get("fold", {"text": "0 more"})["text"] == f"{hidden} more"
                assert len(layout.get("whole", layout)["poses"]) == len(played.line)
                assert not (hidden and played.is_over)
                assert {str(played.line[n].tile) for n in (0, -1)} <= set(layout["poses"])


@pytest.mark.parametrize("width", [9, 18])
def test_a_caption_on_any_double_is_clear_of_the_tiles(width):
    for seed in range(100):
        played = dw.deal("draw", seed=seed)
        while not played.is_over:
            played = played.after(played.legal_moves()[0])
        captions = {laid.tile: "spinner" for laid in played.line if laid.tile.is_double}
        layout = snake_layout(played.line, width, captions=captions)
        halves = [half for name, pose in layout["poses"].items() for half in squares(name, pose)]
        for x, y in (label["at"] for label in layout["labels"]):
            assert all(abs(x - u) >= 1.5 or abs(y - v) >= 0.8 for _, u, v in halves)
