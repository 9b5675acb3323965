"""Signs that Markdown would take for its own marks."""

import re
from html import escape

import pytest

import domino_widgets as dw
from domino_widgets.cards.prose import as_plain, to_html


@pytest.mark.parametrize(
    "typed",
    [
        "- 3 + 5 x 2 - 10 = ___",
        "- 3 + 5 = ? Show your working.",
        "- 3-5 = ___",
        "- x + 3 = 5",
        "- (2 + 3) = ?",
        "- $5 + $3 = ?",
        "+ 128",
        "* 3 = 12",
        "> 5 pips: how many tiles?",
        ">= 5 pips",
        "> 5: ___\n< 5: ___\n> 7: ___",
        "# of tiles in a set?",
        "[2+3](4)",
        "[x+1](x^2-1)",
        "[2+3]: 5",
        "a) How many?\nb) Why?",
        "Answer both.\n(i) How many?\n(ii) Why?",
        "Work out:\n- 3 + 5",
        "Work out:\n3 + 4 = ?\n5 + 6 = ?",
    ],
)
def test_a_sign_is_shown_as_typed(typed):
    prompt = dw.Question(typed, 1).prompt
    assert to_html(prompt) == "<p>{}</p>".format(escape(typed).replace("\n", "<br />\n"))
    assert as_plain(prompt) == as_plain(prompt, maths=False) == " ".join(typed.split())


@pytest.mark.parametrize(
    "typed",
    [
        "  345\n+ 128\n-----",
        "  345\n- 128\n=====",
        "  345\nx  12\n-----\n  ___",
        "   3.5\n+ 12.25\n-------",
        "  1,345\n+   128\n+    20",
        "3 + 4\n-----\n  7",
    ],
)
@pytest.mark.parametrize("before", ["", "Work it out:\n", "Work it out:\n\n"])
def test_a_column_sum_keeps_its_layout(before, typed):
    prompt = dw.Question(before + typed, 1).prompt
    assert to_html(prompt).endswith(f"<pre><code>{typed}\n</code></pre>")
    assert as_plain(prompt) == " ".join((before + typed).split())


@pytest.mark.parametrize(
    ("typed", "tags"),
    [
        ("- 2-5 fits", "ul li"),
        ("- 2-5", "ul li"),
        ("- 3 points for a run", "ul li"),
        ("- 3-point runs", "ul li"),
        ("- **Doubles** count", "ul li strong"),
        ("- `2-5` = 7", "ul li span"),
        ("- 3 + 4 = 7\n- 2 + 5 = 7", "ul li li"),
        ("Scores:\n- 5\n- 10", "p ul li li"),
        ("1. 3 + 4\n2. 5 + 6", "ol li li"),
        ("> Play a double", "blockquote p"),
        ("> 2-5 fits", "blockquote p"),
        ("> 5 tiles were left,\n> and none fitted.", "blockquote p"),
        ("# Tiles\nText", "h1 p"),
        ("# domino-widgets", "h1"),
        ("## tiles", "h2"),
        ("Tiles\n-----", "h2"),
        ("[1](https://example.org) [rules](rules.html) [top](#)", "p a a a"),
        ("[run](javascript:run)", "p"),
        ("1 | 2\n--|--\n3 | 4", "table thead tr th th tbody tr td td"),
        ("A set has\n28 tiles, and a hand has\n7.", "p"),
    ],
)
def test_markdown_is_still_markdown(typed, tags):
    assert re.findall(r"<(\w+)", to_html(typed)) == tags.split()


def test_a_sign_is_kept_inside_a_list():
    assert as_plain("1. - 3 + 5 is 2\n1. > 5 pips") == "- 3 + 5 is 2 > 5 pips"
