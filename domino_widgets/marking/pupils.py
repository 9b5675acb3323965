"""Whose each piece of work is. An exact name decides, a loose one is shown, a doubt is asked."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import NamedTuple

from ..authoring.names import may_be_one, pupil_key
from ..core.errors import SetupError, quoted
from ..core.phrases import Phrasebook, joined
from ..core.text import listed
from .class_lists.roster import Roster
from .marks import Marked

say = Phrasebook(__file__)


class Claim(NamedTuple):
    """A piece of work as one pupil's. It is `loose` unless its name, or the teacher, says so."""

    work: Marked
    pupil: str
    loose: bool = False
    # Where the name is not on the class list: the listed names that it might be.
    maybe: tuple[str, ...] | None = None
    # A listed pupil who sent it, if that is not the one whose work it is.
    other_sender: str = ""


@dataclass
class Pupils:
    roster: Roster | None
    # By the `pupil_key` of a typed name or of a file's: the pupil, and the alias as it was given.
    aliases: dict[str, str]
    unused_aliases: dict[str, str]
    # The `pupil_key` of every name that is on some work.
    typed: set[str] = field(default_factory=set)
    _spellings: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, roster: Roster | None, aliases: object) -> "Pupils":
        aliases = {} if aliases is None else aliases
        if not isinstance(aliases, Mapping) or not all(
            isinstance(each, str) and pupil_key(each) for pair in aliases.items() for each in pair
        ):
            raise SetupError(
                'aliases pairs a typed name or a file with a pupil, like {"Mo": "Mohamed Ali"}, '
                f"not {quoted(aliases)}."
            )
        settled = {}
        for typed, name in aliases.items():
            if roster and not (finding := roster.find(name)).name:
                fault = (
                    f"aliases gives {quoted(typed)} to {quoted(name)}, who is not on the class list"
                )
                raise SetupError(f"{joined([fault, _suggestion(finding.candidates)])}.")
            settled[pupil_key(typed)] = str(finding.name) if roster else " ".join(name.split())
        return cls(roster, settled, {pupil_key(typed): typed for typed in aliases})

    def claim(self, work: Marked) -> Claim:
        claim = self._by_name(work) if work.name else self._by_file(work)
        flags = []
        if former := self._former_names(work):
            flags.append(say("name corrected from {names}", names=listed(former)))
        if claim.maybe is not None:
            flags.append(joined([say("not on the class list"), _suggestion(claim.maybe)]))
        if (sender := self.listed_as(work.sender)) and sender != claim.pupil:
            flags.append(say("sent by {name}", name=sender))
            claim = claim._replace(other_sender=sender)
        return claim._replace(work=claim.work.flagged(*flags))

    def are_two(self, one: Claim, other: Claim) -> bool:
        """Whether the class list shows these to be different people."""
        return bool(self.roster) and one.pupil != other.pupil and one.maybe is None

    def has_alias_for_file(self, work: Marked) -> bool:
        return any(pupil_key(name) in self.aliases for name in _file_names(work.source))

    def _by_name(self, work: Marked) -> Claim:
        for known_as in (*_file_names(work.source), work.name):
            if name := self._alias(known_as):
                if pupil_key(name) != pupil_key(work.name):
                    work = work.flagged(say("typed as {name}", name=work.name))
                return Claim(work, self._spelt(name))
        if not self.roster:
            return Claim(work, self._spelt(work.name))
        name, loose, candidates = self.roster.find(work.name)
        # A name with other letters is no mistyping of a pupil who has sent work of their own.
        if name and loose and pupil_key(name) in self.typed and not may_be_one(name, work.name):
            candidates, name = (name,), None
        if name:
            flags = [say("loose match: typed as {name}", name=work.name)] * loose
            return Claim(work.flagged(*flags), name, loose)
        hints = map(self.listed_as, (work.sender, *work.sitting.former_names))
        maybe = dict.fromkeys([*filter(None, hints), *candidates])
        return Claim(work, self._spelt(work.name), maybe=tuple(maybe))

    def _by_file(self, work: Marked) -> Claim:
        """Work with no name goes by its sender's, its file's or its folder's."""
        path = re.sub(r"\.\w+$", "", work.source)
        # A browser numbers a second download.
        parts = [re.sub(r" ?\([0-9]+\)$", "", part) for part in reversed(path.split("/"))]
        guesses = list(filter(None, [work.sender, *parts]))
        for known_as in (*_file_names(work.source), path, *guesses):
            if name := self._alias(known_as):
                return Claim(work, self._spelt(name))
        if not self.roster:
            return Claim(work, self._spelt(work.sender or path))
        findings = [(guess, self.roster.find(guess)) for guess in guesses]
        names = tuple(dict.fromkeys(finding.name for _, finding in findings if finding.name))
        if len(names) != 1:
            near = (name for _, finding in findings for name in finding.candidates)
            maybe = names or tuple(dict.fromkeys(near))
            return Claim(work, self._spelt(work.sender or path), maybe=maybe)
        guess, finding = min((each for each in findings if each[1].name), key=lambda e: e[1].loose)
        flags = [say("loose match: sent as {name}", name=guess)] * finding.loose
        return Claim(work.flagged(*flags), names[0], finding.loose)

    def _alias(self, known_as: str) -> str | None:
        self.unused_aliases.pop(pupil_key(known_as), None)
        return self.aliases.get(pupil_key(known_as))

    def _former_names(self, work: Marked) -> list[str]:
        former = {pupil_key(name): name for name in work.sitting.former_names}
        former.pop(pupil_key(work.name), None)
        ours = self.listed_as(work.name)
        return [
            name
            if self.listed_as(name) in (None, ours)
            else say("{name} (who is on the class list)", name=name)
            for name in former.values()
        ]

    def listed_as(self, name: str) -> str | None:
        return self.roster.find(name).name if self.roster and name else None

    def _spelt(self, name: str) -> str:
        """One spelling for each pupil: the list's, or else the first that was met."""
        if self.roster and name in self.roster.names:
            return name
        return self._spellings.setdefault(pupil_key(name), name)


def _file_names(source: str) -> Sequence[str]:
    """A file as the gradebook shows it, and without its folders."""
    return source, PurePosixPath(source).name


def _suggestion(names: Sequence[str]) -> str:
    return say("(is it {names}?)", names=listed(names[:4], "or")) if names else ""
