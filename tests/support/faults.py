"""Making writes fail."""

import errno
import os
from contextlib import contextmanager
from pathlib import Path
from unittest import mock


@contextmanager
def full_disk(room=0):
    """Each file that is written takes only `room` bytes more, as when a disk fills."""
    real_open = Path.open

    def short_of_room(path, mode="r", *more, **keywords):
        file = real_open(path, mode, *more, **keywords)
        if mode not in ("xb", "r+b"):
            return file

        def write(data):
            os.pwrite(file.fileno(), data[: min(room, len(data) - 1)], file.tell())
            raise OSError(errno.ENOSPC, "No space left on device")

        proxy = mock.MagicMock(wraps=file, write=write)
        proxy.__enter__.return_value = proxy
        proxy.__exit__.side_effect = lambda *_: file.close()
        return proxy

    with mock.patch.object(Path, "open", short_of_room):
        yield
