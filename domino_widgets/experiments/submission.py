"""A student's bot as code that has not been run, and running it in the process that plays."""

import marshal
import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

_MODULE = "submission"


@dataclass(frozen=True)
class Submission:
    """`code` defines `function`, and may use the files beside `path`."""

    path: Path
    function: str
    # Code objects, marshalled: cloudpickle would drop the names of their cells.
    code: bytes
    # What to report if running it leaves no such function.
    lacking: str

    def load(self) -> object:
        """Run the code as an import would, and give what it calls `function`, if anything."""
        module = ModuleType(_MODULE)
        module.__file__ = str(self.path)
        with _at_home(module, self.path.parent):
            for code in marshal.loads(self.code):
                exec(code, vars(module))
        return vars(module).get(self.function)


@contextmanager
def _at_home(module: ModuleType, folder: Path) -> Iterator[None]:
    """Find a student's own modules and data, and then forget them: others use the same names."""
    known, path, writing = set(sys.modules), sys.path[:], sys.dont_write_bytecode
    inside = f"{folder}{os.sep}"
    # Last, so that a classmate's `random.py` hides nothing.
    sys.path.append(str(folder))
    sys.modules[_MODULE], sys.dont_write_bytecode = module, True
    try:
        # An executor's worker may be on a machine that does not have the folder.
        with chdir(folder if folder.is_dir() else "."):
            yield
    finally:
        sys.path[:], sys.dont_write_bytecode = path, writing
        for name in set(sys.modules) - known:
            if (vars(sys.modules[name]).get("__file__") or "").startswith(inside):
                del sys.modules[name]
