"""Making, checking and compiling a language's catalogues, with Babel."""

import ast
import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

from .authoring.file_words import with_words_changed
from .authoring.toml_text import read_toml
from .core.errors import SetupError, located, quoted
from .core.languages import DOMAIN, ENGLISH
from .core.text import decode
from .storage.files import read_file, replace_file

PACKAGE = Path(__file__).resolve().parent
_CALLS = {"say": (1,), "plural": (1, 2), "about": ((1, "c"), 2)}
_NOTE = "# Translators: "
_PLACEHOLDER = re.compile(r"\{\{[^{}]*\}\}|\{[^{}]*\}|[{}]")
# Dates would make a catalogue change when no word has.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_NOISE = re.compile(rb'^"(POT?-[A-Za-z]+-Date|Generated-By|.*(EMAIL|LL)@).*\n', re.M)


def own_folders() -> list[Path]:
    """The package, and each of its games."""
    return [PACKAGE, *sorted(file.parent for file in PACKAGE.glob("games/*/__init__.py"))]


def checked_code(language: str) -> str:
    try:
        code = str(Locale.parse(language.replace("-", "_")))
    except (ValueError, UnknownLocaleError):
        raise SetupError(f"{quoted(language)} is no language's code, like fr or pt_BR.") from None
    if code == ENGLISH:
        raise SetupError("English is what the catalogues translate from, so it has none.")
    return code


def po_file(folder: Path, language: str) -> Path:
    return folder / "locale" / language / "LC_MESSAGES" / f"{DOMAIN}.po"


def messages_in(folder: Path) -> Catalog:
    """All that the code and the lessons under a folder say, apart from any games in it."""
    template, games = Catalog(), own_folders()[1:] if folder == PACKAGE else []
    for file in sorted([*folder.rglob("*.py"), *folder.glob("*.toml")]):
        if any(map(file.is_relative_to, games)):
            continue
        place = [(file.relative_to(folder).as_posix(), 0)]
        for message, notes, context in _messages_of(file):
            template.add(message, None, place, auto_comments=notes, context=context)
    return template


def _messages_of(file: Path) -> Iterator[tuple[str | tuple[str, ...], list[str], str | None]]:
    if file.suffix == ".py":
        with located(str(file)):
            found = extract_from_file(_calls_to_say, file, _CALLS)
        yield from ((message, notes, context) for _, message, notes, context in found)
        return
    texts: dict[str, str] = {}
    with located(str(file)):
        document = read_toml(file)
    with_words_changed(document, lambda text: texts.setdefault(text, text))
    # A choice that is only a tile or a number has nothing to translate.
    yield from ((text, [], None) for text in texts if re.search("[a-z]", text))


def _calls_to_say(source: Any, *_: object, **options: object) -> Iterator[Any]:
    """For Babel, whose own reader of Python misses a call that is deep inside another."""
    code = decode(source.read())
    lines, tree = code.split("\n"), ast.parse(code if "Phrasebook" in code else "")
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func:
            case ast.Name("say" as name) | ast.Attribute(ast.Name("say"), name):
                given = call.args[: 1 if name == "say" else 2]
                texts = tuple(each.value for each in given if isinstance(each, ast.Constant))
                if len(texts) < len(given):
                    raise SetupError(f"Line {call.lineno}: write the message out inside say().")
                above = lines[max(0, call.lineno - 2)].strip()
                notes = [above.removeprefix(_NOTE)] if above.startswith(_NOTE) else []
                yield call.lineno, name, texts, notes


def brought_up_to_date(folder: Path, language: str) -> Catalog:
    """A folder's catalogue with today's messages. Translations no longer used are kept apart."""
    file = po_file(folder, language)
    catalogue = Catalog(language, header_comment="", project="domino-widgets", fuzzy=False)
    if file.exists():
        try:
            text = io.StringIO(decode(read_file(file)))
            catalogue = read_po(text, language, abort_invalid=True)
        except PoFileError as error:
            raise SetupError(f"{file}, line {error.lineno + 1}: {error}") from None
    catalogue.update(messages_in(folder), no_fuzzy_matching=True)
    return catalogue


def is_translated(message: Message) -> bool:
    return all(_forms(message.string)) and not message.fuzzy


def faults_in(catalogue: Catalog) -> list[str]:
    """The translations whose placeholders are not those of their English."""
    faults = []
    for message in _translated(catalogue):
        wanted = {name for form in _forms(message.id) for name in _PLACEHOLDER.findall(form)}
        # A plural form may put its number in a word, or leave it out.
        optional = {"{count}"} if message.pluralizable else set()
        for form in _forms(message.string):
            if odd := (wanted ^ set(_PLACEHOLDER.findall(form))) - optional:
                names = ", ".join(sorted(odd))
                faults.append(f"{form!r} differs from {_forms(message.id)[0]!r} in: {names}")
    return faults


def written(catalogue: Catalog) -> dict[str, bytes]:
    """Its files, by suffix. A message that is not wholly translated stays English."""
    po, mo = io.BytesIO(), io.BytesIO()
    for message in catalogue:
        # Babel guesses these from any % or brace, and editors would then refuse "50% of".
        message.flags -= {"python-format", "python-brace-format"}
    write_po(po, catalogue, width=100, include_lineno=False)
    complete = Catalog(catalogue.locale, creation_date=_NO_DATE, revision_date=_NO_DATE)
    # Babel's own rule for the language may count other forms than the file has.
    complete.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for message in _translated(catalogue):
        complete[message.id] = message
    write_mo(mo, complete)
    return {".po": _NOISE.sub(b"", po.getvalue()), ".mo": mo.getvalue()}


def save(catalogue: Catalog, file: Path) -> None:
    for suffix, data in written(catalogue).items():
        replace_file(file.with_suffix(suffix), data)


def _translated(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id and is_translated(message)]


def _forms(text: object) -> list[str]:
    return [str(each or "") for each in (text if isinstance(text, list | tuple) else [text])]
