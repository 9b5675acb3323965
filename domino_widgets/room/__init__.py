"""A live room: one Python holds a class's controllers, and sends each pupil their own screen."""

import sys

from ..core.errors import SetupError

if sys.platform == "emscripten":
    raise SetupError(
        "JupyterLite runs inside a browser, which can neither hold a room nor join one from "
        "Python. To join, open the room's address in another tab. To hold one, use Jupyter on a "
        "computer or a JupyterHub."
    )
