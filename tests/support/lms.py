"""An LMS for tests: the `scorm-again` runtime round a package, with faults that can be switched on.

    with fake_lms(browser, tmp_path) as lms:
        lms.upload(course.export(tmp_path / "unit.zip", format="scorm"))
        visit = lms.open()
        visit.go_to("Counting the set").answer("28")
        assert visit.leave()["cmi.core.score.raw"] == "100"

Each visit is from a new computer, and fails on leaving if the package broke a rule of SCORM 1.2.
`lms.open(moodle={})` has moodle.js in the runtime's place, and commits that need the network.
"""

import json
import shutil
import zipfile
from contextlib import contextmanager
from pathlib import Path
from xml.etree import ElementTree

from playwright.sync_api import expect

import domino_widgets as dw

from .lab import new_page
from .packages import SCORM_RUNTIME
from .player import Mouse
from .site import serving_folder

DATA, SCORE, STATUS = "cmi.suspend_data", "cmi.core.score.raw", "cmi.core.lesson_status"
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>LMS</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark }
body { margin: 0; font: 16px system-ui }
h1 { margin: 0; padding: 0 12px; font-size: 1em; line-height: 40px }
iframe { display: block; width: 100%; height: calc(100vh - 40px); border: 0 }
</style>
<main><h1>Year 7 maths</h1></main>
<script src="scorm12.js"></script><script src="moodle.js"></script>
<script src="api.js"></script>
"""


def interactions(record):
    """The report by question, which ends at the first row with no id."""
    rows = []
    while f"cmi.interactions.{len(rows)}.id" in record:
        parts = ("id", "type", "student_response", "result")
        rows.append({part: record.get(f"cmi.interactions.{len(rows)}.{part}") for part in parts})
    return rows


def sums(*numbers, **settings):
    return dw.Quiz([dw.Question(f"What is {n} + {n}?", 2 * n) for n in numbers], **settings)


def answer_all(learner, *answers, button="Check"):
    """From the card on screen, and on to the one after the last."""
    for answer in answers:
        learner.root.locator(".dw-entry input").fill(str(answer))
        learner.press(button)
        learner.use(learner.root.locator(".dw-reply > .dw-buttons button").last)
        learner.settle()


@contextmanager
def fake_lms(browser, folder):
    root = Path(folder) / "lms"
    root.mkdir()
    shutil.copy(SCORM_RUNTIME, root / "scorm12.js")
    shutil.copy(Path(__file__).with_name("lms.js"), root / "api.js")
    shutil.copy(Path(__file__).with_name("moodle.js"), root)
    (root / "player.html").write_text(_PAGE, "utf-8")
    with serving_folder(root) as (address, _):
        lms = Lms(browser, root, address)
        try:
            yield lms
        finally:
            for visit in lms.visits:
                visit.page.context.close()


class Lms:
    """`records` holds, for each pupil's id, the values that have been committed."""

    def __init__(self, browser, root, address):
        self.browser, self.root, self.address = browser, root, address
        self.records, self.visits, self.uploads = {}, [], 0

    def upload(self, package):
        """Replace the package and keep the records, as Moodle does."""
        self.uploads += 1
        folder = self.root / f"package{self.uploads}"
        with zipfile.ZipFile(package) as archive:
            archive.extractall(folder)
        resource = ElementTree.parse(folder / "imsmanifest.xml").find(".//{*}resource")
        self.launch = f"{self.address}/{folder.name}/{resource.get('href')}"

    def open(
        self,
        pupil="7",
        name="Ruiz, Ana",
        *,
        faults=(),
        beside=None,
        core=(),
        moodle=None,
        **page_options,
    ):
        """`core` has more of `cmi.core`. With `beside`, it is another tab of that visit's.

        `moodle` has its settings, such as {"forceCompleted": True}.
        """
        page = beside.page.context.new_page() if beside else new_page(self.browser, **page_options)
        page.errors = getattr(page, "errors", [])
        visit = Visit(page, self.records.setdefault(pupil, {}))
        self.visits.append(visit)
        given = {"student_id": pupil, "student_name": name, "credit": "credit", **dict(core)}
        page.goto(f"{self.address}/player.html")
        page.evaluate("values => prepare(...values)", [visit.record, given, dict(faults), moodle])
        page.evaluate("address => launch(address)", self.launch)
        return visit


class Visit:
    def __init__(self, page, record, holder=None):
        self.page, self.record = page, record
        self.launch = (holder or page).frame_locator("iframe")
        self.item = self.launch.frame_locator("iframe")
        self.notice = self.launch.locator(".dw-lms-notice")

    @property
    def learner(self):
        """At the item on screen."""
        return Mouse(self.item.locator(".dw"))

    def go_to(self, title):
        """Open an item of a course from its contents."""
        bar, row = self.launch.locator(".dw-course-bar"), self.launch.locator(".dw-item > a")
        expect(bar.or_(row).filter(visible=True).first).to_be_visible()
        if bar.is_visible():
            bar.get_by_role("link", name="Contents", exact=True).click()
        row.get_by_text(title, exact=True).click()
        expect(self.launch.locator("iframe")).to_have_attribute("title", title)
        return self.learner

    def set_faults(self, faults=()):
        """Each call, or call and element, to "refuse" or "throw": {"LMSCommit": "throw"}.

        Moodle has only {"busy": 2}: how many commits get a 503.
        """
        self.page.evaluate("given => { faults = given }", dict(faults))

    def reload_frame(self):
        """Only the package's page, while the LMS's stays."""
        frame = self.page.frames[1]
        with frame.expect_navigation():
            frame.evaluate("setTimeout(() => location.reload())")

    @property
    def stored(self):
        return self.page.evaluate("stored")

    @property
    def calls(self):
        return self.page.evaluate("calls")

    def leave(self):
        """Take the package away as an LMS does, and return the pupil's record."""
        self.page.evaluate("document.querySelector('iframe').remove()")
        breaches = self.page.evaluate("breachesAtEnd()")
        assert not breaches + self.page.errors, json.dumps(breaches + self.page.errors, indent=1)
        self.record.update(self.stored)
        self.page.close()
        return dict(self.record)
