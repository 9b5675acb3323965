"""What each layer may use of the others, beyond the order that import-linter checks."""

import ast
import inspect
import sys
from collections import defaultdict
from importlib import import_module
from importlib.util import resolve_name
from pathlib import Path

import pytest

import domino_widgets

PACKAGE = Path(domino_widgets.__file__).parent
# These run in a browser, under a Python that has no packages.
PLAIN = ("core", "registry", "drawing", "bots", "play", "gamekit", "games", "controllers")
# Python's and IPython's own names, which only look private.
PROTOCOLS = {"_replace", "_asdict", "_exit", "_repr_html_", "_repr_svg_", "_repr_mimebundle_"}
PROTOCOLS |= {"_ipython_display_"}


def layer_of(module):
    _, *parts = module.split(".")
    return ".".join(parts[: 2 if parts[:1] == ["games"] else 1])


def sources():
    """Each module's name, its package's, and its code."""
    for file in sorted(PACKAGE.rglob("*.py")):
        *package, name = file.relative_to(PACKAGE.parent).with_suffix("").parts
        module = ".".join(package if name == "__init__" else [*package, name])
        yield module, ".".join(package), file.read_text(encoding="utf-8")


def imports_in(package, code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            yield from ((each.name, "") for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((module, each.name) for each in node.names)


def is_private(name):
    return name.startswith("_") and not name.endswith("__") and name not in PROTOCOLS


def private_uses(modules):
    """An object's private attribute may be used only where every class that has one is."""
    owners, uses = defaultdict(set), []
    for module, package, code in modules:
        layer, tree = layer_of(module), ast.parse(code)
        for source, name in imports_in(package, code):
            if is_private(name) and layer_of(source) != layer:
                yield module, name
        for kind in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
            for member in kind.body:
                targets = getattr(member, "targets", [getattr(member, "target", None)])
                for each in (member, *targets):
                    owners[getattr(each, "name", getattr(each, "id", ""))].add(layer)
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and is_private(node.attr):
                on_self = ast.unparse(node.value) in ("self", "cls", "super()")
                if on_self and isinstance(node.ctx, ast.Store):
                    owners[node.attr].add(layer)
                uses.append((module, node.attr, on_self))
    for module, name, on_self in uses:
        if layer_of(module) not in owners[name] or (len(owners[name]) > 1 and not on_self):
            yield module, name


@pytest.mark.slow
def test_no_layer_uses_anothers_private_names():
    assert sorted(set(private_uses(sources()))) == []


@pytest.mark.parametrize(
    "code",
    [
        "thing._hidden",
        "from ..core.x import _hidden",
        "class B:\n def f(self): self._hidden",
        "class B:\n def f(self): super()._hidden",
    ],
)
def test_that_check_can_fail(code):
    core = "domino_widgets.core.x", "domino_widgets.core", "class A:\n def _hidden(self): ..."
    user = "domino_widgets.play.y", "domino_widgets.play", code
    assert list(private_uses([core, user])) == [(user[0], "_hidden")]


def test_no_class_overrides_a_private_method_of_another_layer():
    overridden = [
        f"{kind.__name__}.{name}"
        for module, _, _ in sources()
        if not module.endswith(("__main__", "sphinx"))
        for _, kind in inspect.getmembers(import_module(module), inspect.isclass)
        if kind.__module__ == module
        for base in kind.__mro__[1:]
        if base.__module__.startswith("domino_widgets.")
        and layer_of(base.__module__) != layer_of(module)
        for name, member in vars(kind).items()
        if is_private(name) and name in vars(base) and callable(member)
    ]
    assert overridden == []


def test_the_engine_needs_only_the_standard_library():
    used = {
        source.partition(".")[0]
        for module, package, code in sources()
        if layer_of(module).partition(".")[0] in PLAIN
        for source, _ in imports_in(package, code)
    }
    assert used - sys.stdlib_module_names == {"domino_widgets"}


def used_by_games():
    return {
        (source, name)
        for module, package, code in sources()
        if layer_of(module).startswith("games.")
        for source, name in imports_in(package, code)
        if source.startswith("domino_widgets") and layer_of(source) != layer_of(module)
    }


def test_a_game_uses_only_its_own_folder_and_what_gamekit_lists():
    used = used_by_games()
    assert {layer_of(source) for source, _ in used} == {"gamekit"}
    assert [each for each in used if each[1] not in import_module(each[0]).__all__] == []


def test_gamekit_lists_no_more_than_the_games_use():
    """Whatever it lists is permanent. A LineGame supplies these classes unless given others."""
    kit = [import_module(module) for module, _, _ in sources() if layer_of(module) == "gamekit"]
    listed = {(each.__name__, name) for each in kit for name in getattr(each, "__all__", ())}
    # A release listed these, and the code that used them has since moved into gamekit.
    released = {"DRAW", "EMPTY_BONEYARD", "NotationError", "TILE_PATTERN", "ANGLES"}
    released |= {"must_play", "tidy", "whole_number", "Play", "name_for", "WinTheRound", "Link"}
    released |= {"SeededRandom", "ask_draw_or_pass", "ask_tiles_drawn", "footprint", "spoken"}
    spare = {name for _, name in listed - used_by_games()}
    assert spare <= {"check_game", "LineView", "LineAdvisor", "CountingAdvisor", *released}
