"""Slips in writing a class of rules, which play alone would miss or report obscurely."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from ...bots.named import STRATEGIES
from ...core.errors import quoted, unknown
from ...core.rules import Rules
from ...core.sums import Term
from ...core.tiles import Tiles, double_set
from ..line import Line, LineRules


def slips_in(rules: type[Rules]) -> Iterator[str]:
    kit = ("domino_widgets.gamekit.", "domino_widgets.core.")
    base = next(each for each in rules.__mro__ if each.__module__.startswith(kit))
    ours = {name for name in dir(rules) if not name.startswith("_")}
    untouched = [name for name in ours if getattr(rules, name) is getattr(base, name, ours)]
    for name in sorted(ours - {*dir(base), "name", "title", "player_range"}):
        if near := get_close_matches(name, untouched, 1, cutoff=0.85):
            yield f"A misspelt hook. Nothing reads {name}. Did you mean {near[0]}?"
    if rules.default_bot not in STRATEGIES:
        yield f"A wrong default_bot. {unknown('bot', rules.default_bot, STRATEGIES)}"
    if not isinstance(rules.fixed, tuple):
        yield 'A wrong setting. fixed is a tuple, and one of one item needs a comma: ("teams",).'
    if issubclass(rules, LineRules):
        yield from _line_slips(rules)


def _line_slips(kind: type[LineRules]) -> Iterator[str]:
    # Made without its checks, which themselves call the hooks.
    rules = object.__new__(kind)
    if not (rules.draw_limit is None or _is_count(rules.draw_limit)):
        yield f"A wrong setting. draw_limit is a whole number or None, not {rules.draw_limit!r}."
    if not rules.has_usual_winnings and not rules.winnings_text:
        yield "A missing setting. With your own winnings, set winnings_text to say what they are."
    yield from _wrong_results(rules)


def _wrong_results(rules: LineRules) -> Iterator[str]:
    tiles = double_set(6)
    leads = [Line().extended(tile, None) for tile in tiles]
    pairs = [x.extended(t, "right") for x in leads for t in tiles if t.has(x.ends[1])]
    held = [Tiles([tile]) for tile in tiles[: rules.players]]
    hooks: list[tuple[str, list[tuple[Any, ...]], Callable[[Any], bool], str]] = [
        ("usual_hand", [(rules.players,)], _is_count, "a whole number"),
        ("points_for_play", [(x,) for x in leads + pairs], _is_count, "a whole number, 0 for none"),
        ("block_winner", [(held,)], lambda x: x is None or _is_count(x), "a seat's number or None"),
        (
            "winnings",
            [(held, 0), ([Tiles(), *held[1:]], 0)],
            _is_terms,
            'a tuple of Terms, such as (Term(2, "going out"),) with its last comma',
        ),
    ]
    for hook, cases, is_right, wanted in hooks:
        # An exception is reported from a real round, with the moves that lead to it.
        with suppress(Exception):
            results = (getattr(rules, hook)(*arguments) for arguments in cases)
            if wrong := [result for result in results if not is_right(result)]:
                yield f"A wrong result. {hook} must return {wanted}, not {quoted(wrong[0])}."


def _is_terms(value: object) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(term, Term) for term in value)


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0
