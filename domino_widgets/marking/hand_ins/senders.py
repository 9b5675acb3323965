"""The pupil's name that Moodle or Canvas puts in the path of each file it hands over."""

import re

# "Ana Ruiz_17_assignsubmission_file", as a folder or at the start of a file's name.
_MOODLE = re.compile(r"([^_]+)_\d+_assignsubmission_[a-z]")
# "ruizana_LATE_17_90210_week1.json", with the pupil's number and the file's, or "..._17_text.html".
_CANVAS = re.compile(r"([^\d\s.]+?)(?:_LATE|_late)?_[1-9]\d*_(?:[1-9]\d{3,}_.|(?:text|link)\.html)")
# "quiz_20260114_093000_ana.json" and "quiz_14_2026_ana.json" were named by someone else.
_DATED = re.compile(r"\D+(?:20\d\d[01]\d[0-3]\d|\d\d?_20\d\d)_")
_ANONYMOUS = {"participant", "participante", "anon"}


def sender_in(path: str) -> str:
    """The outermost name counts, because the pupil chose whatever is within it."""
    for part in path.split("/"):
        if name := _moodle_name(part) or _canvas_name(part):
            return "" if name.lower() in _ANONYMOUS else name
    return ""


def _moodle_name(part: str) -> str:
    found = _MOODLE.match(part)
    return found[1] if found else ""


def _canvas_name(part: str) -> str:
    found = _CANVAS.match(part.removeprefix("LATE_"))
    return found[1] if found and found[1] == found[1].lower() and not _DATED.match(part) else ""
