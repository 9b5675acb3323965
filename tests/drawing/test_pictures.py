import base64
import re
from xml.etree import ElementTree

import pytest
from support.games import blocked_round, random_positions

import domino_widgets as dw
from domino_widgets.drawing.faces import BODY, FACES

ROUND = dw.position("draw", line="5-4 4-4", hands=["3-4 1-1", "6-6"], boneyard="0-0")


def tiles_drawn(svg):
    halves = {shape["d"]: name for name, shape in FACES.items()}
    groups = ElementTree.fromstring(svg).findall(".//{*}g[@transform]")
    return sorted(filter(None, ("-".join(halves[p.get("d")] for p in g[4:]) for g in groups)))


@pytest.mark.parametrize(
    ("value", "text", "tiles"),
    [
        (dw.Tile(2, 5), "<Tile 2-5>", "2-5"),
        (ROUND.hands[0], "<Tiles 1-1 3-4>", "1-1 3-4"),
        (ROUND, "<Draw round: 2 players, 0 moves, seat 0 to move>", "1-1 3-4 4-4 4-5 6-6"),
        (ROUND.seen_by(1), "<Draw as seen by seat 1, holding 6-6>", "4-4 4-5 6-6"),
        (dw.Match(ROUND), "<Draw match: round 1, scores 0 0>", "1-1 3-4 4-4 4-5 6-6"),
        (ROUND.after("3-4").after("draw").boneyard, "<Tiles none>", ""),
    ],
)
def test_values_print_and_draw_themselves(value, text, tiles):
    assert repr(value) == text
    assert tiles_drawn(value._repr_svg_()) == tiles.split()
    assert " id=" not in value._repr_svg_()


def test_every_face_stands_out_from_its_tile():
    def brightness(colour):
        red, green, blue = (((c / 255 + 0.055) / 1.055) ** 2.4 for c in bytes.fromhex(colour[1:]))
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05

    for name, face in FACES.items():
        assert brightness(BODY[1]["fill"]) / brightness(face["fill"]) >= 4.5, name


def test_each_face_has_its_number_of_pips():
    assert [FACES[str(n)]["d"].count("M") for n in range(10)] == list(range(10))
    assert [n for n in range(13) if FACES[str(n)]["upright"]] == [10, 11, 12]


def test_a_finished_round_shows_its_sum_and_an_empty_hand():
    assert "31 + 38 + 35 − 10 = 94" in blocked_round()._repr_svg_()
    out = dw.position("draw", line="1-1", hands=["1-2", "6-6"], boneyard="").after("1-2")
    assert "Player 1 went out" in out._repr_svg_()


def test_a_widgets_still_picture_hides_tiles_and_keeps_names_as_text():
    name = '<script>"&\x07'
    data, _ = dw.Board(ROUND, seats=[name, dw.bot("random")])._repr_mimebundle_()
    svg = base64.b64decode(re.search(r'base64,(.*)"', data["text/html"])[1]).decode()
    assert tiles_drawn(svg) == ["1-1", "3-4", "4-4", "4-5"]
    assert '<script>"&' in "".join(ElementTree.fromstring(svg).itertext())


def test_nobody_is_said_to_have_taken_0_tricks():
    ends = ([*random_positions("pinochle", seed=seed, players=3)][-1] for seed in range(40))
    pictures = "".join(ended._repr_svg_() for ended in ends)
    assert "took no tricks" in pictures
    assert "took only the last trick" in pictures
    assert "took 0" not in pictures
