"""Reading a diagram's SVG as an eye would, with nothing taken from the code that drew it."""

import random
import re
from xml.etree import ElementTree

import domino_widgets as dw
from domino_widgets.drawing.faces import FACES

from .games import random_positions

TABLES = [("draw", 4), ("block", 2), ("fives", 3), ("spinners", 5), ("pinochle", 3), ("train", 4)]
NAMES = ["Ana", "WWW Maximiliana Fernández-Ødegård", "王小明", "Luis", "Мария"]
NOTES = [
    "fits",
    "A long note, which says why this tile is a poor choice just now, and so has to wrap.",
    "W" * 60,
    "Играй эту плитку, ШИРОКУЮ",
    "这张牌可以出在左边或者右边两边都可以的",
    "two\nlines",
]
_HALVES = {shape["d"]: name for name, shape in FACES.items()}


def _numbers(text):
    return [float(each) for each in re.findall(r"-?[\d.]+", text)]


def _parts(diagram):
    for part in ElementTree.fromstring(diagram.svg).findall("{*}g"):
        yield part, *_numbers(part.get("transform"))


def tiles_in(diagram):
    """Each tile's name, which is empty if it is face down, and its rectangle."""
    for part, across, down in _parts(diagram):
        for tile in part.findall("{*}g[@transform]"):
            x, y, angle, scale = _numbers(tile.get("transform"))
            x, y = x + across, y + down
            wide, tall = (50 * scale, 100 * scale) if angle % 180 else (100 * scale, 50 * scale)
            halves = [_HALVES[path.get("d")] for path in tile.findall("{*}path[@transform]")]
            yield "-".join(halves), (x - wide, y - tall, x + wide, y + tall)


def face_up(diagram):
    return {name for name, _ in tiles_in(diagram) if name}


def notes_in(diagram):
    """Each note's letters, its rectangle, and its line from the arrow's tip."""
    for part, across, down in _parts(diagram):
        for note in part.findall("{*}g[@class='note']"):
            box = note.find("{*}rect")
            x, y, width, height = (float(box.get(key)) for key in ("x", "y", "width", "height"))
            head, line = (
                _numbers(note.find(f"{{*}}poly{k}").get("points")) for k in ("gon", "line")
            )
            way = head[:2] + line
            points = [(x + across, y + down) for x, y in zip(way[::2], way[1::2], strict=True)]
            x, y = x + across, y + down
            yield "".join("".join(note.itertext()).split()), (x, y, x + width, y + height), points


def annotated(game, players, seed, count, **keywords):
    """A diagram of some position, with notes on tiles picked by chance; and those notes."""
    chance = random.Random(seed)
    played = chance.choice(list(random_positions(game, players, seed)))
    keywords |= {"names": NAMES[:players], "open_hands": seed % 2 == 0}
    shown = sorted(face_up(dw.diagram(played, **keywords)))
    picked = chance.sample(shown, min(count, len(shown)))
    notes = {tile: f"{n}. {NOTES[n % len(NOTES)]}" for n, tile in enumerate(picked)}
    return dw.diagram(played, notes=notes, highlight=picked[:2], **keywords), notes
