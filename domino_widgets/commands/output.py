"""What a command tells whoever ran it."""

import os
import sys
from typing import TextIO


def show(text: object, stream: TextIO | None = None) -> None:
    """A reader such as `head` may stop early. The command goes on, and still writes its files."""
    stream = stream or sys.stdout
    try:
        print(text, file=stream, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
