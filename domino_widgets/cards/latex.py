"""LaTeX as people write it, respelt so that the converter reads it rightly."""

import re

from latex2mathml.commands import MATRICES

from ..core.errors import NotationError

# The converter misplaces a table's outer lines, so its lines are passed through it as classes.
LINE_ABOVE, COLUMNS = "line-above", "columns:"

# A few lines of macros can unfold into gigabytes.
_MACROS = r"\\(?:def|let|(?:re)?new(?:command|environment)|DeclareMathOperator)(?![a-zA-Z])"
_ARGUMENT = r"\s*(\{(?:[^{}]|\{[^{}]*\})*\})"
_RESPELLINGS = (
    # In LaTeX a bare % would silently hide the rest of the line.
    (r"(?<!\\)((?:\\\\)*)%", r"\1\\%"),
    (
        r"\\label\s*\{[^{}]*\}|\\(?:nonumber|notag)\b|\\(?:begin|end)\{(?:equation|displaymath)\*?\}",
        " ",
    ),
    (r"(\\\\)\[-?[0-9.]+ ?[a-z]{2}\]", r"\1"),
    (r"(\\begin\{align(?:ed)?at\*?\})\{[0-9]+\}", r"\1"),
    (r"(\\(?:begin|end))\{(?:(?:fl)?align(?:ed)?(?:at)?|eqnarray)\*?\}", r"\1{align*}"),
    (r"&\s*(=|<|>|\\(?:approx|[lgn]eq?))\s*&", r"&\1 "),
    (r"(\\(?:begin|end))\{(?:gather(?:ed)?|multline)\*?\}", r"\1{displaylines}"),
    (r"(\\(?:begin|end))\{dcases\}", r"\1{cases}"),
    (r"(\\(?:begin|end))\{tabular\}", r"\1{array}"),
    (r"\\begin\{array\}\s*\{([lcr| ]+)\}", rf"\g<0>\\class{{{COLUMNS}\1}}{{}}"),
    (r"\\hline\b", rf"\\class{{{LINE_ABOVE}}}{{}}"),
    (r"\\(?:nice|s)frac(?![a-zA-Z])", r"\\tfrac"),
    (rf"\\cancelto{_ARGUMENT}{_ARGUMENT}", r"{\\cancel\2}^\1"),
    (r"\\tbinom(?![a-zA-Z])", r"\\binom"),
    # An argument without braces is one digit.
    (r"(\\d?binom)\s*([0-9])\s*([0-9])", r"\1{\2}{\3}"),
    (r"\\mathrm\{", r"\\mathrm{ "),  # or a single letter stays italic
    (r"\\(?:text|mbox)(?=\s*\{[^{}]*(?<!\\)\$[^{}]*\$)", r"\\hbox"),
    (r"\\tag(?![a-zA-Z])", r"\\qquad\\tag"),
)


def respelt(latex: str) -> str:
    """Raises a NotationError for what the converter would set wrongly without a word."""
    if re.search(_MACROS, latex):
        raise NotationError("It cannot define commands of its own.")
    bare = re.sub(r"\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise NotationError("Its braces do not pair up.")
    for pattern, replacement in _RESPELLINGS:
        latex = re.sub(pattern, replacement, latex)
    if not latex.strip():
        raise NotationError("It is empty.")
    environments = re.findall(r"\\begin\s*\{([^{}]*)\}", latex)
    for name in environments:
        if f"\\{name}" not in MATRICES:
            raise NotationError(f"There is no environment {name}.")
    if "\\\\" in latex and not environments and "\\substack" not in latex:
        lines = "align*" if "&" in bare else "displaylines"
        return rf"\begin{{{lines}}}{latex}\end{{{lines}}}"
    return latex
