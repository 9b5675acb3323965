"""The store that `save=` means: none, a file, or in a folder the file that holds this work."""

from pathlib import Path

from ..authoring.deck import Deck
from ..authoring.fingerprints import fingerprint
from ..authoring.syllabus import Syllabus, games_in
from ..core.errors import DominoError
from ..storage.documents import MAX_WORK_BYTES, read_document
from ..storage.files import read_file
from ..storage.save_place import file_for, is_folder
from .assignment import Assignment
from .sitting import sittings_in
from .store import Store

USUAL_FOLDER = "my-work/"


def open_store(content: Deck | Syllabus, save: object = None) -> Store:
    """Work that is to be handed in is saved unasked, once a person does some in the widget."""
    assignment = Assignment(content)
    by_default = save is None and content.hand_in
    if save is False or not (by_default or save is not None):
        return Store(assignment)
    return Store(assignment, _file_of(assignment, USUAL_FOLDER if by_default else save), by_default)


def _file_of(assignment: Assignment, save: object) -> Path:
    """A file is named after the cards that it began with, so after an edit it is looked for."""
    content, kind = assignment.content, assignment.heading.kind
    functions = sorted(each.signature for each in content.own_topics.values())
    if isinstance(content, Deck):
        game = content.rules.name if content.rules else "my"
        cards = [slot.recipe or fingerprint(slot.card(0)) for slot in content.slots]
    else:
        game, cards = next(iter(games_in(content.topics)), "my"), []
    own = file_for(save, game, kind, [assignment.heading.key, cards, functions])
    if not is_folder(save) or own.exists():
        return own
    fits = {}
    for path in sorted(own.parent.glob(f"*-{kind}-*.json")):
        try:
            fits[path] = _fit(assignment, path)
        except DominoError:
            # It may be this work, damaged. Opening it will say so.
            fits[path] = (0, int(path.name.startswith(f"{game}-{kind}-")))
    return max((path for path in fits if fits[path] > (0, 0)), key=fits.__getitem__, default=own)


def _fit(assignment: Assignment, path: Path) -> tuple[int, int]:
    """How many cards its latest fitting sitting has in common with these, and how few others."""
    document = read_document(read_file(path, MAX_WORK_BYTES))
    if document["kind"] == assignment.heading.kind:
        heading, events, _ = assignment.work_in(document, path)
        for sitting in sittings_in(events)[::-1] if heading.key == assignment.heading.key else ():
            if common := len(assignment.paper_for(sitting).placed):
                return common, common - len(sitting.questions)
    return 0, 0
