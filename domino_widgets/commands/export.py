"""`domino-widgets export`."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..core.errors import SetupError
from ..progress_bar import Progress
from .output import show

if TYPE_CHECKING:
    from ..widgets.course import Course

_EXAMPLES = """examples:
  domino-widgets export board draw --players 3 --set target=30
  domino-widgets export board game.txt --runtime pyodide/
  domino-widgets export lesson spinners
  domino-widgets export lesson draw --format module
  domino-widgets export quiz draw --count 8 --mode test --hand-in
  domino-widgets export quiz mine.toml --format moodle
  domino-widgets export practice draw --hand-in
  domino-widgets export site -o course --languages en,es
  domino-widgets export course.toml -o site
  domino-widgets export course.toml --format scorm
"""
_WHATS = ("board", "lesson", "quiz", "practice", "course", "site", "runtime")
_MODULE = "module"
# Widget keywords that have a flag of their own, and their help.
_KEYWORDS = {
    "players": "how many play",
    "opponents": "the bot that a board's other seats use",
    "seed": "fixes the deal or the questions",
    "title": "of a lesson or quiz",
    "step": "one step of a lesson alone",
    "count": "how many questions",
    "variants": "how many forms each generated question has",
    "mode": "practice or test",
}


def add_to(commands: Any) -> None:
    parser = commands.add_parser(
        "export",
        help="write a board, lesson, quiz or course as pages that need no kernel",
        description="Write pages that need no kernel, and print the line of HTML that embeds one.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("what", type=_what, help=f"{', '.join(_WHATS)}, or a course's TOML file")
    parser.add_argument("source", nargs="?", help="a game, a topic, a record or a TOML file")
    parser.add_argument("-o", "--output", type=Path, help="the file, or the folder of a site")
    for name, text in _KEYWORDS.items():
        parser.add_argument(f"--{name}", help=text)
    parser.add_argument("--hand-in", action="store_true", help="ask for a name, and end in a file")
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="any other keyword"
    )
    parser.add_argument(
        "--format", help="module or scorm; a quiz also moodle, qti, jupyterquiz, worksheet"
    )
    parser.add_argument("--language", help="the language to write it in, such as es")
    parser.add_argument("--languages", metavar="en,es", help="several, with a switch on each page")
    parser.add_argument("--runtime", help="a folder that holds Pyodide, for use with no internet")
    parser.add_argument("--inline", action="store_true", help="put that runtime inside the page")
    parser.add_argument(
        "--topics", type=Path, metavar="FILE.py", help="run this file, for your own topics in it"
    )
    parser.add_argument("--url", default="", help="where the file will be, for the printed line")
    parser.set_defaults(run=_export)


def _what(word: str) -> str:
    if word not in _WHATS and not word.lower().endswith(".toml"):
        raise argparse.ArgumentTypeError(
            f"invalid choice: {word!r} (choose from {', '.join(_WHATS)}, or a course's .toml file)"
        )
    return word


def _export(options: argparse.Namespace) -> int:
    from ..publish.multilingual import chosen_languages
    from ..widgets.by_name import keywords_of, language_list

    options.languages = chosen_languages(options.language, language_list(options.languages)) or None
    flags = [f"{name}={value}" for name in _KEYWORDS if (value := getattr(options, name))]
    keywords = keywords_of([*flags, *["hand_in=true"] * options.hand_in, *options.set])
    # A quiz's zip is QTI. Nothing else has a zip of another kind.
    if options.what != "quiz" and options.output and options.output.suffix.lower() == ".zip":
        options.format = options.format or "scorm"
    _check_format(options.what, options.format)
    if options.what == "course" or options.what not in _WHATS:
        written = _course(options, keywords)
    elif options.what in ("site", "runtime"):
        extra = [*filter(None, [options.source]), *keywords.keys() - {"seed"}]
        if extra:
            raise SetupError(f"A {options.what} takes no {extra[0]}. Name its folder with -o.")
        written = _whole(options, keywords.get("seed"))
    else:
        written = _one(options, keywords)
    show(f"Wrote {written}", sys.stderr)
    return 0


def _check_format(what: str, form: str | None) -> None:
    if form == _MODULE and what not in ("board", "lesson", "quiz", "practice"):
        raise SetupError("A module holds one board, lesson, quiz or practice. Export each alone.")
    if form not in (None, _MODULE) and what in ("board", "practice", "runtime"):
        raise SetupError(
            "Only a quiz, a lesson or a course can be written in another format. "
            "A board or practice is a page, or with --format module a module."
        )


def _course(options: argparse.Namespace, keywords: dict[str, Any]) -> Path:
    from ..widgets.course import Course

    files = [each for each in (options.what, options.source) if each and each != "course"]
    if len(files) != 1:
        raise SetupError("Name one course's TOML file, and the folder to write with -o.")
    if keywords:
        raise SetupError(f"Give {next(iter(keywords))} in the course's file.")
    course = Course.load(files[0], topics=options.topics)
    return _published(course, Path(files[0]).stem, options)


def _published(course: "Course", stem: str, options: argparse.Namespace) -> Path:
    if options.format:
        target = options.output or Path(f"{stem}-scorm.zip")
        return course.export(
            target, options.format, runtime=options.runtime, languages=options.languages
        )
    folder = options.output or Path(f"{stem}-site")
    return course.save_site(
        folder, runtime=options.runtime, inline=options.inline, languages=options.languages
    )


def _whole(options: argparse.Namespace, seed: Any) -> Path:
    from ..publish.runtime import SCRIPT_NAME, runtime_script
    from ..storage.files import write_file
    from ..widgets.site import games_course

    if options.what == "site":
        with Progress(2) as bar:
            course = games_course(seed)
            bar.advance()
            return _published(course, "domino", options)
    if not options.runtime:
        raise SetupError("Name the folder that holds Pyodide with --runtime.")
    return write_file((options.output or Path()) / SCRIPT_NAME, runtime_script(options.runtime))


def _one(options: argparse.Namespace, keywords: dict[str, Any]) -> Path:
    from ..authoring.own_topics.naming import functions_in
    from ..publish.address import address_of
    from ..publish.page import linked_frame, script_tag
    from ..publish.runtime import Runtime
    from ..widgets.by_name import page_for, widget_for
    from ..widgets.decks import Lesson, Quiz

    source = options.source or "draw"
    widget = widget_for(options.what, source, keywords, functions=functions_in(options.topics))
    form, target = _destination(options, source)
    as_module = form == _MODULE
    if form and not as_module and isinstance(widget, Quiz):
        return widget.export(target, form, languages=options.languages)
    if options.format and not as_module and isinstance(widget, Lesson):
        return widget.export(target, options.format, languages=options.languages)
    runtime = Runtime(options.runtime, target.parent, options.inline)
    page = page_for(widget, runtime, options.languages or ())
    address = options.url or address_of(target)
    page.write(target, as_module=as_module)
    show(script_tag(address) if as_module else linked_frame(page.shown_title, address))
    return target


def _destination(options: argparse.Namespace, source: str) -> tuple[str | None, Path]:
    """The format, unless it is a page, and the file. Either may be inferred from the other."""
    from ..publish.formats import FORMATS

    suffixes = {name: suffix for name, (suffix, _) in FORMATS.items()} | {_MODULE: ".mjs"}
    by_suffix = {suffix: name for name, suffix in suffixes.items() if suffix != ".html"}
    by_suffix[".js"] = _MODULE
    form = options.format or (options.output and by_suffix.get(options.output.suffix.lower()))
    suffix = suffixes.get(form, ".zip") if form else ".html"
    label = options.what if form in (None, _MODULE) else form
    target: Path = options.output or Path(f"{Path(source).stem}-{label}{suffix}")
    return form, target
