"""What the three widgets share: a controller's screen goes out, and actions come in."""

import base64
import inspect
from html import escape
from typing import Any

import anywidget
import traitlets

from ..controllers.controller import Controller
from ..core.errors import unknown
from ..drawing.picture import notice_picture, scene_picture
from ..frontend.assets import kit, script, stylesheet
from ..play.games import game_keywords

_WIDGET_KEYWORDS = ["layout", "tooltip"]
_RUN_ME = "This is only a picture. To play, click its cell and press Shift+Enter."


class Shell(anywidget.AnyWidget):
    _esm = script("widget.js")
    _css = stylesheet()
    _kit = traitlets.Dict(kit()).tag(sync=True)
    # The only state that is synced. It holds nothing that the viewer may not see.
    _screen = traitlets.Dict().tag(sync=True)

    def __init__(self, controller: Controller, **keywords: Any) -> None:
        self._controller = controller
        self._serial = 0
        super().__init__(**keywords)
        self.on_msg(self._receive)
        self._publish()

    def set_state(self, sync_data: object) -> None:
        """The browser sends actions and never writes state."""

    def _receive(self, widget: object, content: object, buffers: object) -> None:
        self._controller.handle(content)
        self._publish()

    def _publish(self) -> None:
        """Send the screen, then bring the traits into step, which runs users' observers."""
        self._send_screen()
        with self.hold_trait_notifications():
            for name, value in self._observable().items():
                self.set_trait(name, value)

    def _send_screen(self) -> None:
        # The serial makes every reply a change, so the browser always hears back.
        self._serial += 1
        self._screen = {**self._controller.screen(), "serial": self._serial}

    def _observable(self) -> dict[str, object]:
        """The current values of the traits that mirror the controller."""
        return {}

    def _repr_mimebundle_(self, **keywords: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**keywords)
        if bundle is not None:
            bundle[0]["text/plain"] = repr(self)
            bundle[0]["text/html"] = self._still()
        return bundle

    def _still(self) -> str:
        """What shows where the widget cannot: an image, since untrusted notebooks hide SVG."""
        screen = self._controller.screen()
        header = screen["header"]
        heading = f"{header['title']} · {header['detail']}"
        if "scene" in screen:
            picture = scene_picture(screen["scene"], heading, _RUN_ME)
        else:
            picture = notice_picture(heading, _RUN_ME)
        data = base64.b64encode(picture.encode()).decode()
        return f'<img alt="{escape(heading)}. {_RUN_ME}" src="data:image/svg+xml;base64,{data}">'


def widget_keywords(kind: type[Shell], keywords: dict[str, Any]) -> dict[str, Any]:
    """Take ipywidgets' own keywords out of `keywords`, and refuse any that is not a game's."""
    taken = {name: keywords.pop(name) for name in _WIDGET_KEYWORDS if name in keywords}
    own = list(inspect.signature(kind.__init__).parameters)[2:-1]
    for name in keywords:
        if name not in game_keywords():
            raise unknown(f"{kind.__name__} option", name, dict.fromkeys([*own, *game_keywords()]))
    return taken
