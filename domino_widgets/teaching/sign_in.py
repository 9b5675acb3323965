"""Whose work one widget shows, and settling who is there before any of it is shown."""

from collections.abc import Mapping

from ..authoring.names import NAME_TAKEN, checked_name, may_be_one, pupil_key
from ..controllers.controller import field
from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from ..work.events import Named
from ..work.paper import Paper
from ..work.sitting import Sitting, named
from ..work.store import HAND_IN_FIRST, Store

say = Phrasebook(__file__)


class SignIn:
    """`paper` is the work on screen. At first it is the latest in the store."""

    def __init__(self, store: Store) -> None:
        self.store, self.takes_names = store, store.assignment.heading.hand_in
        latest = (store.assignment.paper_for(each) for each in reversed(store.sittings.values()))
        self.paper = next((paper for paper in latest if paper.fits), None) or self._fresh("")
        # Whoever used the computer last need not be who is at it now.
        self._admitted, self._renaming = not self.takes_names, False
        # Whoever has just left, who may have done so by mistake.
        self.former_name = ""
        # Whether Python code has said who is here, and no browser has acted since.
        self._vouched = False

    @property
    def sitting(self) -> Sitting:
        return self.paper.sitting

    @property
    def vouched(self) -> bool:
        """Whether any view may show the work. Otherwise each asks for itself."""
        return self._vouched or not self.takes_names

    @property
    def asks(self) -> str:
        """For a "name", whether a "new" or a "known" one is right, how to "rename", or nothing."""
        if self.takes_names and not self.sitting.name:
            return "name"
        if not self._admitted:
            return "known" if self.sitting.is_touched else "new"
        return "rename" if self._renaming else ""

    def renamed_to(self) -> str:
        """The names now on any work that once had the current name."""
        key, sittings = pupil_key(self.sitting.name), self.store.sittings.values()
        return ", ".join(
            sorted({s.name for s in sittings if key in map(pupil_key, s.former_names)})
        )

    def similar_name(self) -> str:
        """A name on work that may be the current learner's, typed another way."""
        names = (each.name for each in self.store.sittings.values() if each.is_touched)
        return min((name for name in names if may_be_one(name, self.sitting.name)), default="")

    def catch_up(self) -> None:
        """Save, and follow other widgets, which may have begun this work or cleared it."""
        store, sitting = self.store, self.sitting
        store.sync()
        if sitting.id not in store.sittings:
            if sitting.id in store.cleared:
                self._turn_to("")
            elif self.asks != "name":
                self.paper = self._work_of(sitting.name) or self.paper
        self.paper.catch_up()

    def act(self, kind: str, message: Mapping[str, object]) -> bool:
        """Returns whether this was an action on the name that can be taken now."""
        asks, self._vouched = self.asks, False
        if not self.takes_names:
            return False
        if kind == "name":
            self.offer(field(message, "name", str))
        elif kind == "sign-out":
            self.former_name = self.former_name if asks == "new" else self.sitting.name
            self._turn_to("")
        elif kind == "begin" and asks != "name":
            self.admit()
        elif kind == "edit-name" and not asks:
            self._renaming = True
        elif kind == "rename" and asks == "rename":
            self.rename(field(message, "name", str))
        elif kind == "clear" and not asks:
            self.clear()
        else:
            return False
        return True

    def offer(self, name: object) -> None:
        self._check_takes_names()
        self.store.sync()
        self._turn_to(checked_name(name))

    def vouch_for(self, name: object) -> None:
        self.offer(name)
        self.admit()
        self._vouched = True

    def admit(self) -> None:
        self._admitted, self._renaming = True, False

    def rename(self, typed: object) -> None:
        self.catch_up()
        self.check_named()
        name = checked_name(typed)
        if pupil_key(name) != pupil_key(self.sitting.name) and self._work_of(name):
            raise SetupError(NAME_TAKEN)
        if name != self.sitting.name:
            self.store.add(self.sitting, [*self.paper.asking(), Named(name)])
            self.catch_up()
        self.admit()

    def clear(self) -> None:
        self.check_named()
        # Another widget may have added to this work, or cleared it already.
        self.catch_up()
        if self.sitting.name:
            if not self.paper.handed_in:
                raise SetupError(HAND_IN_FIRST)
            if not self.sitting.is_copied:
                raise SetupError(
                    say(
                        "This is the only copy of the work, so it has not been cleared. "
                        "Hand it in to another file first."
                    )
                )
            self.store.clear(self.sitting)
        self.former_name = ""
        self._turn_to("")

    def check_named(self) -> None:
        self._check_takes_names()
        if not self.sitting.name:
            raise SetupError('This needs a name first. Type it in, or set its .name = "...".')

    def _check_takes_names(self) -> None:
        if not self.takes_names:
            raise SetupError("Only a quiz or practice with hand_in=True takes a name.")

    def _turn_to(self, name: str) -> None:
        self.paper = (self._work_of(name) if name else None) or self._fresh(name)
        self._admitted, self._renaming = not self.takes_names, False

    def _work_of(self, name: str) -> Paper | None:
        touched = (each for each in named(self.store.sittings.values(), name) if each.is_touched)
        return next(
            (each for each in map(self.store.assignment.paper_for, touched) if each.fits), None
        )

    def _fresh(self, name: str) -> Paper:
        return self.store.assignment.paper_for(Sitting.begun_by(name))
