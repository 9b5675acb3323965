"""Work that a release's packages left in an LMS comes back when they are uploaded again."""

import json

from playwright.sync_api import expect
from release.pinned import each
from release.visible import assert_cards, contents, current, do
from support.lms import SCORE, STATUS, fake_lms


def result(record):
    return [record.get(SCORE), record.get(STATUS)]


def opened(visit, item):
    """A course's item is found by its place in the contents."""
    if "index" in item:
        to_contents(visit).locator(".dw-item > a").nth(item["index"]).click()
    return visit.learner


def to_contents(visit):
    bar, row = visit.launch.locator(".dw-course-bar"), visit.launch.locator(".dw-item")
    expect(bar.or_(row).filter(visible=True).first).to_be_visible()
    if bar.is_visible():
        bar.get_by_role("link", name="Contents", exact=True).click()
    return visit.launch


@each("scorm")
def test_work_resumes_keeps_its_mark_and_can_be_finished(browser, tmp_path, case):
    record = json.loads((case.files / "lms" / f"{case.name}.json").read_bytes())
    with fake_lms(browser, tmp_path) as lms:
        lms.upload(case.run().export(tmp_path / "package.zip", format="scorm"))
        lms.records["7"] = dict(record)
        visit = lms.open("7", case["name"])
        if "contents" in case:
            assert contents(to_contents(visit)) == case["contents"]
        for item in case["items"]:
            learner = opened(visit, item)
            assert current(learner) == item["number"]
            assert_cards(learner, item["cards"])
        expect(visit.notice).to_have_count(0)
        assert result(visit.stored) == result(record)
        for item in case["items"]:
            do(opened(visit, item), item["to do"])
        assert result(visit.leave()) == case["result"]

        visit = lms.open("7", case["name"])
        for item in case["items"]:
            assert_cards(opened(visit, item), item["finished"])
        assert result(visit.leave()) == case["result"]
