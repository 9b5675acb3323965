"""Running JupyterLab with our extension. Nothing is installed, and no setting is written."""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from ..core.errors import SetupError
from .extension import EXTENSIONS, extension_settings

_CONTENTS = "domino_widgets.lab_contents.PictureKeepingManager"


def open_lab(folder: Path, options: Sequence[str], language: str) -> int:
    """Run JupyterLab in this process until it is stopped."""
    if not find_spec("jupyterlab"):
        raise SetupError(
            f"JupyterLab is not installed. Run: {sys.executable} -m pip install jupyterlab"
        )
    # JupyterLab reads some of its options from sys.argv, whatever it is passed.
    sys.argv[1:] = [
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--ServerApp.contents_manager_class={_CONTENTS}",
        f"--LabApp.extra_labextensions_path={EXTENSIONS}",
        # Open tabs are remembered with the folder, apart from those of the user's other work.
        f"--LabApp.workspaces_dir={folder.resolve() / '.workspaces'}",
        *options,
    ]
    server = import_module("jupyterlab.labapp").LabApp.initialize_server(sys.argv[1:])
    server.web_app.settings["page_config_data"]["dominoWidgets"] = extension_settings(language)
    server.start()
    return 0
