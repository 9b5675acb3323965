"""What `dw.Room` and `dw.join` are in JupyterLite, whose Python has no sockets or threads."""

from typing import NoReturn

from ..core.errors import SetupError


class Room:
    def __init__(self, *given: object, **options: object) -> None:
        raise SetupError(
            "JupyterLite runs inside a browser, so it cannot hold a room. "
            "Open the room in Jupyter on a computer, or on a JupyterHub."
        )


def join(*given: object, **options: object) -> NoReturn:
    raise SetupError("JupyterLite cannot join a room. Open the room's address in another tab.")
