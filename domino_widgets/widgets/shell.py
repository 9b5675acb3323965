"""What every widget does: a controller's screens go out, and actions come in."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import anywidget
import traitlets

from ..controllers.controller import Controller
from ..controllers.screen import Screen
from ..core.errors import DominoError, SetupError, switch, unknown
from ..core.languages import ENGLISH, checked_language, language_tag, speaking
from ..core.phrases import joined, said
from ..publish.multilingual import untranslatable
from .keywords import is_settled
from .short_help import ShortHelp
from .still import still

_Value = TypeVar("_Value")


class Shell(anywidget.AnyWidget, metaclass=ShortHelp):
    # All the synced state that play changes. It holds nothing that the viewer may not see.
    # As JSON text, which the widget libraries at both ends pass on without walking through it.
    _screen = traitlets.Unicode("{}").tag(sync=True)
    # What every screen is drawn with, which each kind of widget supplies.
    _kit: Any
    # A board's rules card, which seldom changes and so does not travel with every screen.
    _rules = traitlets.Unicode().tag(sync=True)
    _lang = traitlets.Unicode().tag(sync=True)

    save_error = traitlets.Unicode(read_only=True, help="Why saving is failing, if it is.")
    present = traitlets.Bool(False, help="Whether it is drawn large, for a projector.")

    if not hasattr(anywidget.AnyWidget, "tooltip"):
        # ipywidgets 7, which Colab has, shows no tooltips. Its way of displaying a widget would
        # leave out the picture, and the page that a static build needs.
        tooltip = traitlets.Unicode(None, allow_none=True)
        _ipython_display_ = None

    def __init__(
        self,
        controller: Controller,
        present: bool = False,
        language: str = ENGLISH,
        **keywords: Any,
    ) -> None:
        controller.language = checked_language(language)
        self._controller = controller
        # marimo can send no subclass of str, which a phrase is.
        self._kit = untranslatable(self._said(self._kit))
        self._lang = language_tag(controller.language)
        self._serial = 0
        super().__init__(**keywords)
        self.on_msg(self._receive)
        self.present = switch("present", present)
        self.observe(lambda _: self._publish(), "present")
        self._publish()

    @property
    def language(self) -> str:
        """The code of the language that it is shown in, such as "es"."""
        return self._controller.language

    def _said(self, value: _Value) -> _Value:
        with speaking(self.language):
            return said(value)

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        """A refusal that is raised inside is in this widget's language."""
        try:
            yield
        except DominoError as refusal:
            refusal.args = self._said(refusal.args)
            raise

    def __setattr__(self, name: str, value: object) -> None:
        kind = type(self)
        if not name.startswith("_") and is_settled(kind, name):
            raise SetupError(
                f"{name} cannot be changed now. Give it to a new dw.{kind.__name__}(...)."
            )
        super().__setattr__(name, value)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """traitlets takes any name, and would then never call the handler."""
        for name in traitlets.traitlets.parse_notifier_name(names):
            if isinstance(name, str) and not self.has_trait(name):
                advice = " To hear each move, use on_move." if hasattr(self, "on_move") else ""
                raise SetupError(f"{unknown('trait', name, self._own_traits())}{advice}")
        super().observe(handler, names, type)

    def _own_traits(self) -> list[str]:
        public = (name for name in self.trait_names() if not name.startswith("_"))
        return [name for name in public if not hasattr(anywidget.AnyWidget, name)]

    def set_state(self, sync_data: object) -> None:
        """The browser sends actions and never writes state."""

    def _receive(self, widget: object, content: object, buffers: object) -> None:
        for screen in self._controller.respond(content):
            self._send_out(screen)
            if screen.get("thinking"):
                _wait_until_sent()
        self._update_traits()

    def _publish(self) -> None:
        """Show a change that was made from Python."""
        self._send_screen()
        self._update_traits()

    def _send_screen(self) -> None:
        self._controller.save()
        self._send_out(self._controller.screen())

    def _send_out(self, screen: Screen) -> None:
        controller = self._controller
        self.set_trait("save_error", self._said(controller.save_error))
        # The serial makes every reply a change, so the browser always hears back.
        self._serial += 1
        extras = {"serial": self._serial, "warning": self.save_error, "present": self.present}
        if controller.has_work and (self.save_error or not controller.saves):
            extras["unsaved"] = True
        sent = {**screen, **extras}
        self._rules = untranslatable(str(sent.pop("rules", "")))
        self._screen = json.dumps(sent, separators=(",", ":"))

    def _update_traits(self) -> None:
        """This runs users' observers, so it comes after the screen."""
        with self.hold_trait_notifications():
            for name, value in self._observable().items():
                self.set_trait(name, value)

    def _observable(self) -> dict[str, object]:
        """The current values of the traits that mirror the controller."""
        return {}

    def _heading(self) -> str:
        header = self._controller.screen()["header"]
        return joined([header["title"], header["detail"]], " · ")

    def _repr_mimebundle_(self, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**keywords)
        if bundle is not None:
            bundle[0]["text/plain"] = repr(self)
            bundle[0]["text/html"] = still(self._controller, self._heading())
            # For lab_contents.py, which shows the picture once this process is gone.
            bundle[1]["domino-widgets"] = {"model": self.model_id, "process": os.getpid()}
        return bundle


def _wait_until_sent() -> None:
    """A kernel sends from another thread, which a thinking bot would starve of the GIL.

    Flushing its stdout waits for all that this thread has been given.
    """
    with suppress(AttributeError, OSError, ValueError):
        sys.stdout.flush()
