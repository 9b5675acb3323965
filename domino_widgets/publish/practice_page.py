"""Practice as a page that carries this package's Python, to run under Pyodide."""

from ..authoring.syllabus import Syllabus, games_in
from ..cards.delimiters import OPENING
from ..core.errors import SetupError
from ..frontend.assets import built
from ..registry import built_in, game_named
from ..teaching.practice import portable
from ..teaching.practice.carried import may_hold_maths
from ..work.upgrade.identity import practice_page_key
from .engine import catalogues, engine_zip
from .multilingual import Languages, in_each
from .page import Page
from .runtime import Runtime

# What practice needs of the package, beside its own games.
_LAYERS = (
    "core",
    "drawing",
    "bots",
    "play",
    "cards",
    "gamekit",
    "controllers",
    "storage",
    "authoring",
    "work",
    "teaching",
)
_ENGINE = (
    "__init__.py",
    "registry.py",
    "progress_bar.py",
    "games/*.py",
    *(f"{layer}/**/*.py" for layer in _LAYERS),
)
# Cards are written in Markdown.
_LIBRARIES = (("markdown-it-py", "markdown_it"), ("mdurl", "mdurl"))
_MATHS_LIBRARIES = (
    ("latex2mathml", "latex2mathml"),
    ("justhtml", "justhtml"),
)


def practice_page(syllabus: Syllabus, runtime: Runtime, languages: Languages) -> Page:
    positions = (card.position for bank in syllabus.banks.values() for card in bank)
    games = sorted({*games_in(syllabus.topics), *(each.rules.name for each in positions if each)})
    for game in games:
        if not built_in(game):
            raise SetupError(
                f"{game_named(game).title} is defined by Python code of your own, which a page "
                "cannot carry. Its lessons and quizzes can be exported."
            )
    maths = OPENING.search(syllabus.title) or may_hold_maths(syllabus.banks)
    own = (*(f"games/{game}/**/*.py" for game in games), *catalogues(games, languages))
    data = {
        "setup": portable.describe(syllabus, engine_zip((), _MATHS_LIBRARIES) if maths else ""),
        "engine": engine_zip((*_ENGINE, *own), _LIBRARIES),
        "module": portable.__name__,
        "worker": built("worker.js"),
        "runtime": runtime.data,
    }
    key = practice_page_key(syllabus)
    return Page(
        syllabus.title,
        "deck",
        data,
        key,
        runtime.companions,
        script="practice-page.js",
        languages=languages,
        by_language=in_each(languages, lambda: {"opening": portable.opening_screen(syllabus)}),
    )
