"""Kolibri, a real LMS, on loopback with packages in it and one pupil."""

import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path

from .lab import free_port, new_page, serving
from .lms import Visit
from .packages import CLONE

# It brings its own Django and much else, so it has an environment to itself.
ENVIRONMENT = CLONE / ".venv" / "kolibri"
REQUIREMENT = "kolibri==0.19.5"


def installed_python():
    python = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = ENVIRONMENT / f"installed-{REQUIREMENT}"
    if not (python.exists() and stamp.exists()):
        subprocess.check_call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT])
        options = ["--quiet", "--disable-pip-version-check", "--no-compile"]
        subprocess.check_call([python, "-m", "pip", "install", *options, REQUIREMENT])
        stamp.touch()
    return python


@contextmanager
def kolibri(browser, home, packages):
    python, port = installed_python(), free_port()
    address = f"http://127.0.0.1:{port}"
    options = {
        "HOME": home,
        "LISTEN_ADDRESS": "127.0.0.1",
        "HTTP_PORT": port,
        "DISABLE_PING": True,
        "ZEROCONF_ENABLED": False,
        # Its pages have the server look for these on the internet.
        "CENTRAL_CONTENT_BASE_URL": address,
        "DATA_PORTAL_SYNCING_BASE_URL": address,
    }
    settings = {f"KOLIBRI_{name}": str(value) for name, value in options.items()}
    # Without -P, this file would be imported in Kolibri's place.
    fill = [python, "-P", Path(__file__).with_name("kolibri_school.py"), *packages]
    subprocess.run(fill, env=os.environ | settings, stdin=subprocess.DEVNULL, check=True)
    start = [python, "-m", "kolibri", "start", "--foreground", "--skip-update"]
    with serving(start, home, f"{address}/api/public/info/", settings):
        yield Kolibri(browser, home, address)


class Kolibri:
    def __init__(self, browser, home, address):
        self.browser, self.home, self.address = browser, home, address
        self.ids = json.loads((home / "packages.json").read_text("utf-8"))

    @contextmanager
    def visit(self, package):
        """Sign in at a new computer, and open the package."""
        page = new_page(self.browser)
        with closing(page.context):
            page.goto(f"{self.address}/en/auth/#/signin")
            page.get_by_role("textbox", name="Username").fill("ana")
            page.get_by_role("button", name="Next").click()
            page.wait_for_url("**/learn/**")
            page.goto(f"{self.address}/en/learn/#/topics/c/{self.ids[package.name]}")
            # The package is in a sandbox, which is itself in a frame.
            yield Visit(page, {}, holder=page.frame_locator("iframe"))

    def record(self, package):
        """The progress that a coach sees, and the SCORM values, from the server's database."""
        query = "SELECT progress, extra_fields FROM logger_contentsummarylog WHERE content_id = ?"
        with closing(sqlite3.connect(self.home / "db.sqlite3")) as database:
            progress, fields = database.execute(query, [self.ids[package.name]]).fetchone()
        return progress, json.loads(fields).get("contentState", {}).get("SCORM", {}).get("cmi", {})

    def wait_for(self, visit, package, arrived):
        """Kolibri's page sends what it is given in its own time."""
        deadline = time.monotonic() + 120
        while not arrived((record := self.record(package))[1]):
            assert time.monotonic() < deadline, record
            visit.page.wait_for_timeout(250)
        return record
