"""A quiz in the formats of other tools."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ...cards.card import Card
from ...cards.prose import plain_title
from ...core.errors import SetupError, located
from ...core.phrases import said
from ...progress_bar import Progress
from ...storage.files import write_file
from .items import Item, item_of
from .jupyterquiz import jupyterquiz_json
from .moodle import moodle_xml
from .qti import qti_package
from .worksheet import worksheet_html

# Each format's usual suffix, and its writer.
FORMATS: dict[str, tuple[str, Callable[[str, Sequence[Item]], str | bytes]]] = {
    "moodle": (".xml", moodle_xml),
    "qti": (".zip", qti_package),
    "jupyterquiz": (".json", jupyterquiz_json),
    "worksheet": (".html", worksheet_html),
}


def export_quiz(title: str, cards: Sequence[Card], target: Path, form: str | None) -> Path:
    """Write the cards, in the language in force."""
    if target.suffix.lower() == ".pdf":
        raise SetupError(
            f"For a PDF, export {target.stem}.html, open it in a browser, and print it as a PDF."
        )
    if form is None:
        form = next((n for n, (end, _) in FORMATS.items() if end == target.suffix.lower()), None)
        if form is None:
            raise SetupError(f"Say which format {target.name} is to have: {', '.join(FORMATS)}.")
    items = []
    with Progress(len(cards)) as bar:
        for number, card in enumerate(bar.over(cards), 1):
            with located(f"Question {number}"):
                items.append(item_of(card, number))
    return write_file(target, FORMATS[form][1](plain_title(said(title)), items))
