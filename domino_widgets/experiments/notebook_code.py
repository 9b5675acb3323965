"""The code in a notebook that one function needs, without the trials round it. Nothing is run."""

import ast
import dis
import json
import re
from collections.abc import Iterator
from types import CodeType
from typing import NamedTuple

from ..core.errors import SetupError
from ..core.phrases import Phrasebook

say = Phrasebook(__file__)

# These magics run what follows them as Python.
_TIMING = re.compile(r"^([ \t]*)(?:%%(?:time|capture)\b.*|%time[ \t]+)", re.MULTILINE)
_ANY_NAME = "*"
# A cell's code is compiled under the name "cell 3".
_CELL = "cell "


class _Statement(NamedTuple):
    tree: ast.stmt
    code: CodeType


def cells_in(text: str) -> dict[int, str]:
    """The code cells, by their place among all the cells, from 1."""
    try:
        cells = enumerate(json.loads(text)["cells"], 1)
        return {n: "".join(cell["source"]) for n, cell in cells if cell["cell_type"] == "code"}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise SetupError("It is not a notebook that Jupyter could open.") from None


def defines(source: str, name: str) -> bool:
    """Judged by the text alone, since it may not be valid Python."""
    name = re.escape(name)
    pattern = rf"^[ \t]*(?:def|class)[ \t]+{name}\b|^{name}[ \t]*(?::[^=\n]*)?=(?!=)"
    return bool(re.search(pattern, source, re.MULTILINE))


def code_for(function: str, cells: dict[int, str]) -> tuple[CodeType, ...]:
    """The statements that make or change `function`, or anything that it uses, in their order."""
    statements, broken = list[_Statement](), list[tuple[str, SyntaxError]]()
    for number, source in cells.items():
        try:
            statements += _statements(source, f"{_CELL}{number}")
        except SyntaxError as error:
            error.filename = f"{_CELL}{number}"
            broken.append((source, error))
    changes = _changes(statements, function)
    needed, kept = {function, _ANY_NAME}, set[int]()
    while more := {n for n, names in enumerate(changes) if names & needed} - kept:
        kept |= more
        needed.update(*(_globals_read(statements[n].code) for n in more))
    for source, fault in broken:
        if any(defines(source, name) for name in needed):
            raise fault
    return tuple(statements[n].code for n in sorted(kept))


def on_line(line: int | None, file: str) -> str:
    """Where a fault lies, with its cell if it is in one."""
    if file.startswith(_CELL):
        return say("on line {line} of cell {cell}", line=line, cell=file.removeprefix(_CELL))
    return say("on line {line}", line=line)


def _statements(source: str, place: str) -> list[_Statement]:
    from IPython.core.inputtransformer2 import TransformerManager  # slow to load

    source = _TIMING.sub(r"\1", source)
    # IPython drops a cell's first blank lines, which would spoil the lines' numbers.
    blank = source[: len(source) - len(source.lstrip())].count("\n")
    python = "\n" * blank + TransformerManager().transform_cell(source)  # type: ignore[no-untyped-call]
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    return [
        _Statement(tree, compile(ast.Module([tree], []), place, "exec", flags))
        for tree in ast.parse(python).body
    ]


def _changes(statements: list[_Statement], function: str) -> list[set[str]]:
    """For each statement, the names that it binds, and those whose contents it may alter."""
    nodes = [node for each in statements for node in ast.walk(each.tree)]
    # Calling `dw.simulate(...)` does not alter `dw`.
    imported = {n.asname or n.name.split(".")[0] for n in nodes if isinstance(n, ast.alias)}
    functions = {each.tree.name: each for each in statements if type(each.tree) is ast.FunctionDef}

    # A call of the function itself is a trial, even if it fills a cache.
    functions.pop(function, None)

    def altered(statement: _Statement, through: frozenset[str]) -> set[str]:
        names, reads = _names(statement.code, "STORE_GLOBAL"), _globals_read(statement.code)
        for node in ast.walk(statement.tree):
            match node:
                case ast.Subscript(ctx=ast.Store()) | ast.Attribute(ctx=ast.Store()):
                    names |= {_root(node)} & reads
                case ast.Expr(ast.Call(ast.Attribute() as method)):
                    names |= {_root(method)} & reads
                case ast.Call(ast.Name(name), given) if name in functions.keys() - through:
                    names |= altered(functions[name], through | {name})
                    if type(statement.tree) is ast.Expr and statement.tree.value is node:
                        names |= {*map(_root, given)} & reads
        return names - imported

    changes = []
    for each in statements:
        bound = {i.argval for i in dis.get_instructions(each.code) if i.opname == "STORE_NAME"}
        bound |= {n.name for n in ast.walk(each.tree) if isinstance(n, ast.alias)} & {_ANY_NAME}
        only_defines = isinstance(each.tree, ast.FunctionDef | ast.ClassDef)
        changes.append(bound if only_defines else bound | altered(each, frozenset()))
    return changes


def _root(node: ast.expr) -> str:
    """The `table` of `table[1].count`."""
    while isinstance(node, ast.Subscript | ast.Attribute):
        node = node.value
    return node.id if isinstance(node, ast.Name) else ""


def _globals_read(code: CodeType) -> set[str]:
    return _names(code, "LOAD_NAME", "LOAD_GLOBAL")


def _names(code: CodeType, *operations: str) -> set[str]:
    return {each.argval for each in _instructions(code) if each.opname in operations}


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)
