"""`domino-widgets room`."""

import argparse
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any

from .output import show


def add_to(commands: Any) -> None:
    room = commands.add_parser(
        "room",
        help="open a live room for a class, with no notebook",
        description="Open a live room, and the teacher's page in this computer's browser. "
        "The same command later brings the same room back.",
    )
    room.add_argument(
        "work", nargs="?", help="a quiz's, lesson's or course's TOML file, or a game's name"
    )
    room.add_argument("--save", type=Path, metavar="FOLDER", help="where everything is kept")
    room.add_argument(
        "--network", action="store_true", default=None, help="let other computers join"
    )
    room.add_argument("--port", type=int)
    room.add_argument("--public-url", metavar="URL", help="its address behind a proxy")
    room.add_argument("--language", help="like es")
    room.add_argument(
        "--topics", type=Path, metavar="FILE.py", help="run this file, for your own topics in it"
    )
    room.add_argument("--no-browser", action="store_true", help="only print the addresses")
    room.set_defaults(run=_room)


def _room(options: argparse.Namespace) -> int:
    from ..widgets.room import Room
    from ..widgets.room_parts import work_named

    room = Room(
        work_named(options.work, options.topics) if options.work else None,
        save=options.save,
        network=options.network,
        port=options.port,
        public_url=options.public_url,
        language=options.language,
    )
    try:
        show(f"Pupils open:  {room.address}")
        show(f"Your page:    {room.teachers_page()}")
        show(f"It is kept in {room.folder}. Press Ctrl+C to close the room.")
        if not options.no_browser:
            webbrowser.open(room.teachers_page())
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(60)
    finally:
        room.close()
    return 0
