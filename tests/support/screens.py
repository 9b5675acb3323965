"""Standing in for the browser at a widget's Python end."""

import json
import re

import domino_widgets as dw


def send(widget, kind, **fields):
    """Deliver an action as the comm would, and return the screen that comes back."""
    deliver(widget, {"type": kind, "revision": screen(widget)["revision"], **fields})
    return screen(widget)


def deliver(widget, content):
    widget._handle_msg(
        {"content": {"data": {"method": "custom", "content": content}}, "buffers": []}
    )


def screen(widget):
    return json.loads(widget.get_state()["_screen"])


def tiles_named(data):
    """Every tile that the data names, by notation or as spoken, low half first."""
    text = json.dumps(data, ensure_ascii=False).replace("wild", "S")
    half = "(1[0-2]|[0-9S])"
    pairs = re.findall(rf"(?<![\w.-]){half}-{half}(?![\w-]|\.\d)", text)
    pairs += re.findall(rf'"{half} and {half}[",]', text)
    pairs += [(each, each) for each in re.findall(rf'"double {half}', text)]
    return {str(dw.Tile("-".join(pair))) for pair in pairs}


def public_names(played):
    """Tiles that the rules name whoever holds them, as in "9-9 or S-S opens"."""
    if played.rules.name != "spinners":
        return set()
    return {f"{played.opener}-{played.opener}", "S-S"}
