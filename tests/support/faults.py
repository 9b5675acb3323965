"""Making writes fail."""

import errno
from unittest import mock


def full_disk():
    return mock.patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))
