"""The bots that the manual and the notebooks show can lead, draw and pass."""

import re
from pathlib import Path

import pytest

import domino_widgets as dw
from domino_widgets.experiments.notebook_code import cells_in, code_for

ROOT = Path(__file__).parent.parent.parent
# It is there to show a forfeit.
BROKEN_ON_PURPOSE = "hopeful"


def example_bots():
    for file in sorted([*ROOT.glob("docs/**/*.md"), *ROOT.glob("notebooks/*.ipynb")]):
        text = file.read_text(encoding="utf-8")
        blocks = re.findall(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
        cells = cells_in(text) if file.suffix == ".ipynb" else dict(enumerate(blocks))
        for name in re.findall(r"^def (\w+)\(seen\b", "\n".join(cells.values()), re.MULTILINE):
            if name != BROKEN_ON_PURPOSE:
                yield pytest.param(name, cells, id=f"{file.stem}-{name}")


@pytest.mark.parametrize(("name", "cells"), list(example_bots()))
def test_an_example_bot_leads_draws_and_passes(name, cells):
    names = {"dw": dw}
    for code in code_for(name, cells):
        exec(code, names)
    played = dw.deal("draw", hands=["6-6 1-2", "0-0 3-3"], boneyard="4-6 5-5")
    while not played.is_over:
        # Choices are made when the examples themselves run. Some need the learner's own functions.
        moves = played.legal_moves()
        played = played.after(moves[0] if moves[1:] else names[name](played.seen_by(played.turn)))
    assert {move.kind for _, move in played.history} == {"play", "draw", "pass"}
