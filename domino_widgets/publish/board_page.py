"""A board as a page that carries this package's engine, to run under Pyodide."""

from ..controllers import portable
from ..controllers.board import BoardController
from ..controllers.portable import describe, opening_screen
from ..core.errors import SetupError
from ..core.languages import language_in_force
from ..frontend.assets import built
from ..play.origin import lasting_record
from ..registry import built_in
from .engine import catalogues, engine_zip
from .head_start import head_start
from .multilingual import Languages, in_each, untranslatable
from .page import Page, storage_key
from .runtime import Runtime

# What a board needs of the package, beside its own game.
_ENGINE = (
    *(
        "__init__.py",
        "registry.py",
        "core/*.py",
        "drawing/*.py",
        "bots/*.py",
        "play/*.py",
        "controllers/*.py",
    ),
    *(
        "gamekit/*.py",
        "gamekit/line/*.py",
        "gamekit/countdown/*.py",
        "gamekit/branching/*.py",
        "games/*.py",
    ),
)


def board_page(board: BoardController, runtime: Runtime, languages: Languages) -> Page:
    rules = board.match.rules
    if not built_in(rules.name):
        raise SetupError(
            f"{rules.title} is defined by Python code of your own, which a page cannot carry. "
            "Its lessons and quizzes can be exported, and its boards play in a notebook."
        )
    setup = untranslatable(describe(board))
    own = (f"games/{rules.name}/*.py", *catalogues([rules.name], languages))
    data = {
        "setup": setup,
        "headStart": head_start(setup, languages),
        "engine": engine_zip((*_ENGINE, *own)),
        "module": portable.__name__,
        "worker": built("worker.js"),
        "runtime": runtime.data,
    }
    identity = {name: part for name, part in setup.items() if name != "start"}
    openings = in_each(languages, lambda: {"opening": opening_screen(setup, language_in_force())})
    return Page(
        rules.title,
        "board",
        data,
        storage_key(identity),
        runtime.companions,
        languages=languages,
        by_language=openings,
    )


def lasting_key(board: BoardController) -> str:
    """A key that owes nothing to chance: not to the shuffle, nor to how the bots opened."""
    as_made = board.match.continues(board.first) and not board.has_work
    setup = untranslatable(describe(board))
    record = lasting_record(board.first if as_made else board.match)
    return storage_key([record, setup["seats"], setup["aids"]])
