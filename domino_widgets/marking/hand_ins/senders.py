"""The pupil's name that an LMS puts in the path of each file that it hands over."""

import re

# "Ana Ruiz_17_assignsubmission_file", as a folder or at the start of a file's name.
_MOODLE = re.compile(r"([^_]+)_\d+_assignsubmission_[a-z]")
# "ruizana_LATE_17_90210_week1.json", with the pupil's number and the file's, or "..._17_text.html".
_CANVAS = re.compile(r"([^\d\s.]+?)(?:_LATE|_late)?_[1-9]\d*_(?:[1-9]\d{3,}_.|(?:text|link)\.html)")
# "quiz_20260114_093000_ana.json" and "quiz_14_2026_ana.json" were named by someone else.
_DATED = re.compile(r"\D+(?:20\d\d[01]\d[0-3]\d|\d\d?_20\d\d)_")
# "44101-90217 - Tom Reed - Mar 3, 2026 915 AM", as a folder or at the start of a file's name.
# Some sites put a username before the name, and the date is in the teacher's language.
_BRIGHTSPACE = re.compile(r"\d+-\d+ - (?:[^\s\d]*\d\S* - )?(.+?) ?- .*\b20\d\d\b.* \d\d?\D?\d\d")
_ANONYMOUS = {"participant", "participante", "anon"}
# Of a file or folder, on any system.
_LONGEST_NAME = 255


def sender_in(path: str) -> str:
    """The outermost name counts, because the pupil chose whatever is within it."""
    for part in path.split("/"):
        if name := _name(_BRIGHTSPACE, part) or _name(_MOODLE, part) or _canvas_name(part):
            return "" if name.lower() in _ANONYMOUS else name
    return ""


def _name(layout: re.Pattern[str], part: str) -> str:
    found = layout.match(part[:_LONGEST_NAME])
    return found[1] if found else ""


def _canvas_name(part: str) -> str:
    found = _CANVAS.match(part.removeprefix("LATE_"))
    return found[1] if found and found[1] == found[1].lower() and not _DATED.match(part) else ""
