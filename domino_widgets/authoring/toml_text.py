"""TOML as teachers write it: read within limits, with advice on slips, and written for them."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..core.errors import SetupError, quoted
from ..core.text import decode, printable
from ..storage.files import read_file

MAX_DEPTH = 16
_TOO_DEEP = f"Its lists or tables are nested too deeply: the limit is {MAX_DEPTH} levels."
_TOO_LARGE = "has too many digits. Write a smaller one."
# Closing quotes are optional, so that one pass is enough even where they are missing.
_TEXT_OR_COMMENT = (
    r'"""(?:[^"\\]+|\\.|"(?!""))*(?:"{3,5})?'
    r"|'''(?:[^']+|'(?!''))*(?:'{3,5})?"
    r'|"(?:[^"\\\n]+|\\.)*"?'
    r"|'[^'\n]*'?"
    r"|#[^\n]*"
)


def read_toml(file: Path) -> dict[str, Any]:
    text = decode(read_file(file))
    # The parser's time and memory grow with the square of a dotted key's length.
    bare = re.sub(_TEXT_OR_COMMENT, "_", text, flags=re.DOTALL)
    if re.search(rf"(?:\.[ \t]*[\w-]+[ \t]*){{{MAX_DEPTH}}}", bare):
        raise SetupError(_TOO_DEEP)
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise SetupError(f"This is not valid TOML. {error}.{_advice(text, error)}") from None
    except ValueError:
        raise SetupError(f"A number in it {_TOO_LARGE}") from None
    except RecursionError:
        raise SetupError(_TOO_DEEP) from None
    _check_sizes("", document, 0)
    return document


def read_in_format(file: Path, ours: int) -> dict[str, Any]:
    """A file that must say which format it is in."""
    document = read_toml(file)
    version = document.get("format")
    if type(version) is not int:
        raise SetupError(f"The file should begin with the line 'format = {ours}'.")
    if version != ours:
        raise SetupError(
            f"It is in format {quoted(version)}, and this release reads format {ours}. "
            "Upgrade domino-widgets."
        )
    return document


def assignments(table: Mapping[str, object]) -> Iterator[str]:
    """A line for each value. An inner table has dotted keys, so that more can be added after it."""
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from assignments({f"{key}.{inner}": each for inner, each in value.items()})
        else:
            # Text, whole numbers, switches and lists of them are written alike in JSON and TOML.
            written = printable(json.dumps(value, ensure_ascii=False)).replace("\x7f", "\\u007f")
            yield f"{key} = {written}"


def _check_sizes(key: str, value: object, depth: int) -> None:
    """Refuse what Python could not even write into a message."""
    if depth > MAX_DEPTH:
        raise SetupError(_TOO_DEEP)
    if isinstance(value, dict):
        for name, each in value.items():
            _check_sizes(name, each, depth + 1)
    elif isinstance(value, list):
        for each in value:
            _check_sizes(key, each, depth + 1)
    elif isinstance(value, int):
        try:
            str(value)
        except ValueError:
            raise SetupError(f"The number given for {quoted(key)} {_TOO_LARGE}") from None


def _advice(text: str, error: ValueError) -> str:
    """The likely cause of a TOML error, where it is one of the usual slips."""
    place = re.search(r"line ([0-9]+)", str(error))
    line = text.split("\n")[int(place[1]) - 1] if place else ""
    if re.search("[=,[{] *[“”‘’„«]", line):
        return ' Put text between straight quotes ("), not curly ones.'
    if "\N{NO-BREAK SPACE}" in line:
        return " The line has a no-break space, as pasted text often does. Type its spaces again."
    if "'\\'" in str(error):
        return " Put text that has a backslash, as maths does, between single quotes (')."
    if re.search(r"(?:^|[={,]) *[0-9]+ *(?:/ *[0-9]+|(?:\.[0-9]+)? *%) *(?:$|[=,}#])", line):
        return ' Put a fraction or percentage between quotes, like "3/8".'
    if line.count("{") > line.count("}"):
        return " A table in braces must fit on one line. For a longer one, use [step.feedback]."
    if re.fullmatch(r" *\[ *step *\] *", line):
        return " Begin each step with [[step]], in double brackets."
    if re.search("= *(True|False) *$", line):
        return " Write true and false in small letters."
    if re.match(r" *[\w-]+ *= *[^\W0-9]", line):
        return " Put text between quotes."
    return ""
