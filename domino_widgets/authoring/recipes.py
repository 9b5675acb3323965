"""A recipe is how a question was asked for, such as "draw/deal players=3 seed=7".

Stored work holds recipes, so their form never changes.
"""

import re
from collections.abc import Mapping

from ..core.seeds import Seed, settle_seed

# A course's file seeds a quiz that is left to chance. An item's id may follow the word.
COURSE_SEED = "course"
_COURSES_SEED = re.compile(rf" seed={COURSE_SEED}(?: .*?)??(?= \w+=|$)")


def recipe_of(name: str, options: Mapping[str, object], seed: Seed | None = None) -> str:
    given = options if seed is None else {**options, "seed": settle_seed(seed)}
    return " ".join([name, *(f"{key}={given[key]}" for key in sorted(given))])


def function_recipe(name: str) -> str:
    """The brackets tell an author's function from a game or a topic."""
    return f"{name}()"


def states(recipe: str, option: str) -> bool:
    """Whether this option, or "seed", was given."""
    return f" {option}=" in recipe


def plain_recipe(recipe: str) -> str:
    """A quiz that a course has seeded is still that quiz."""
    return _COURSES_SEED.sub("", recipe)
