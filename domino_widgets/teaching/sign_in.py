"""Settling who is at a quiz that is handed in, before any of their work is shown."""

from collections.abc import Mapping

from ..authoring.names import checked_name
from ..controllers.controller import field
from ..core.errors import SetupError
from ..core.phrases import Phrasebook
from .progress import is_touched, stored_form
from .register import Register

say = Phrasebook(__file__)


class SignIn:
    def __init__(self, register: Register) -> None:
        self._register, self._takes_names = register, register.takes_names
        # Whoever used the computer last need not be who is at it now.
        self._admitted, self._renaming = not self._takes_names, False
        # Whoever has just left, who may have done so by mistake.
        self.former_name = ""
        # Whether Python code has said who is here, and no browser has acted since.
        self._vouched = False

    @property
    def vouched(self) -> bool:
        """Whether any view may show the work. Otherwise each asks for itself."""
        return self._vouched or not self._takes_names

    @property
    def asks(self) -> str:
        """For a "name", whether a "new" or a "known" one is right, how to "rename", or nothing."""
        sitting = self._register.current
        if self._takes_names and not sitting.name:
            return "name"
        if not self._admitted:
            return "known" if is_touched(stored_form(sitting)) else "new"
        return "rename" if self._renaming else ""

    def act(self, kind: str, message: Mapping[str, object]) -> bool:
        """Returns whether this was an action on the name that can be taken now."""
        asks, self._vouched = self.asks, False
        if not self._takes_names:
            return False
        if kind == "name":
            self.offer(field(message, "name", str))
        elif kind == "sign-out":
            self.former_name = self.former_name if asks == "new" else self._register.current.name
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
        self._turn_to(checked_name(name))

    def vouch_for(self, name: object) -> None:
        self.offer(name)
        self.admit()
        self._vouched = True

    def admit(self) -> None:
        if self.asks:
            self._register.arrive()
            self._admitted, self._renaming = True, False

    def rename(self, name: object) -> None:
        self.check_named()
        self._register.rename(checked_name(name))
        self.admit()

    def clear(self) -> None:
        self.check_named()
        register = self._register
        # Another widget may have added to this work, or cleared it already.
        register.sync()
        if register.current.name:
            if not register.current.handed_in:
                raise SetupError(
                    say("Hand the work in first: cleared work cannot be brought back.")
                )
            if register.holds_only_copy:
                raise SetupError(
                    say(
                        "This is the only copy of the work, so it has not been cleared. "
                        "Hand it in to another file first."
                    )
                )
            register.clear()
        self.former_name = ""
        self._turn_to("")

    def check_named(self) -> None:
        self._check_takes_names()
        if not self._register.current.name:
            raise SetupError('This needs a name first. Type it in, or set its .name = "...".')

    def _check_takes_names(self) -> None:
        if not self._takes_names:
            raise SetupError("Only a quiz or practice with hand_in=True takes a name.")

    def _turn_to(self, name: str) -> None:
        self._register.turn_to(name)
        self._admitted = self._renaming = False
