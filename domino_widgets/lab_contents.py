"""How JupyterLab saves and opens notebooks that show our widgets.

A saved widget is only a pointer into a kernel, and shows an error once that kernel is gone.
So the file gets the widget's picture alone, and the pointer is put back while the kernel lives.
"""

import re
from collections.abc import Iterator
from typing import Any

import psutil
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

VIEW = "application/vnd.jupyter.widget-view+json"
# The key of what a widget notes in its output's metadata: its model, and its kernel's process.
NOTE = "domino-widgets"
# The plain text of widgets in notebooks that were saved before there was such a note.
_UNNOTED = re.compile("<(Board:|Lesson|Quiz) ")


class PictureKeepingManager(AsyncLargeFileManager):
    def __init__(self, **keywords: Any) -> None:
        super().__init__(**keywords)
        self._views: dict[str, Any] = {}

    async def save(self, model: Any, path: str = "") -> Any:
        for output in _our_outputs(model):
            if view := output["data"].pop(VIEW, None):
                self._views[view["model_id"]] = view
        return await super().save(model, path)  # type: ignore[no-untyped-call]

    async def get(self, path: str, *arguments: Any, **keywords: Any) -> Any:
        model = await super().get(path, *arguments, **keywords)  # type: ignore[no-untyped-call]
        for output in _our_outputs(model):
            output["data"].pop(VIEW, None)
            note = output.get("metadata", {}).get(NOTE, {})
            if note.get("model") in self._views and psutil.pid_exists(note["process"]):
                output["data"][VIEW] = self._views[note["model"]]
        return model


def _our_outputs(model: Any) -> Iterator[Any]:
    notebook = model.get("content") if model.get("type") == "notebook" else None
    for cell in (notebook or {}).get("cells", ()):
        for output in cell.get("outputs", ()):
            data = output.get("data", {})
            text = "".join(data.get("text/plain", ""))
            noted = NOTE in output.get("metadata", {})
            if "text/html" in data and (noted or _UNNOTED.match(text)):
                yield output
