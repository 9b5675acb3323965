"""What a course's contents offer as the next thing to do."""

import json
import subprocess

from support.packages import bundled

SECTIONS = "aabbccdd"
# A letter for each item (new, begun or done), the order they were used in, and what comes next.
CASES = [
    ("nnnnnnnn", [], 0),
    ("dnnnnnbn", [6, 0], 1),
    ("bnddnnbn", [0, 6, 2, 3], 6),
    ("bnddnnbn", [6, 0, 2, 3], 0),
    ("bnddbnnn", [0, 2, 3, 4], 4),
    ("nnddnnnn", [2, 3], 4),
    ("nndddddd", [2, 7], 0),
    ("dddddddd", [7], -1),
]


def test_next_is_the_rest_of_a_section_then_what_was_begun_then_something_new():
    states = {"n": "new", "b": "begun", "d": "done"}
    courses = [
        [
            {"state": states[letter], "used": order.index(index) + 1 if index in order else 0}
            for index, letter in enumerate(letters)
        ]
        for letters, order, _ in CASES
    ]
    call = f"{json.dumps(courses)}.map((kept) => ours.nextIndex(kept, [...'{SECTIONS}']))"
    script = f"{bundled('course/contents.js')}console.log(JSON.stringify({call}))"
    found = json.loads(subprocess.check_output(["node", "-"], input=script, encoding="utf-8"))
    assert found == [expected for *_, expected in CASES]
