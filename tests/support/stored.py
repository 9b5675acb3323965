"""Reading and spoiling the events in a saved or handed-in file."""

import json
from pathlib import Path


def events_in(file, kind=None):
    events = json.loads(Path(file).read_bytes())["events"]
    return [event for event in events if kind in (None, event["type"])]


def answers_in(file):
    return [event["answer"] for event in events_in(file, "Answered")]


def names_in(file):
    return [event["name"] for event in events_in(file, "Named")]


def edit(file, kind, **changes):
    """Change every event of one kind, as someone with an editor could."""
    document = json.loads(Path(file).read_bytes())
    for event in document["events"]:
        event |= changes if event["type"] == kind else {}
    Path(file).write_text(json.dumps(document), encoding="utf-8")
