"""Maths between dollar signs, in every text of a card."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.cards.prose import as_markdown, as_plain, to_html

HALF = "<mfrac><mrow><mn>1</mn></mrow><mrow><mn>2</mn></mrow></mfrac>"


def markup_in(html):
    found = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.update([tag, *dict(attributes)])
    parser.feed(html)
    return found


def test_every_text_of_a_card_may_hold_maths():
    half = r"$\frac{1}{2}$"
    texts = dict.fromkeys(["title", "otherwise", "explanation", "hints"], half)
    card = dw.Question(f"${half}$", half, choices=[half, "$x$"], **texts)
    lesson = dw.Lesson([card], title=f"*On* {half}", recap=[half])
    send(lesson, "hint")
    lesson.submit("$x$")
    state = screen(lesson)["deck"]["card"]
    face = state["face"]
    assert face["html"] == f'<p><math display="block"><mrow>{HALF}</mrow></math></p>'
    shown = [face["titleHtml"], face["choices"][0]["html"], *state["hints"]]
    shown += [state["verdict"]["html"], send(lesson, "solution")["deck"]["card"]["explanation"]]
    assert all(HALF in each for each in [*shown, send(lesson, "go", to=2)["deck"]["recap"]])
    plain = face["title"], face["choices"][0]["text"], screen(lesson)["header"]["title"]
    assert plain == ("1/2", "1/2", "*On* 1/2")


@pytest.mark.parametrize(
    "text", ["$5 and $6", "From $5-$6", "5$ or 6$", "$5, $6 or $7.50", "$ x $", "$$", "US$5/A$7"]
)
def test_prices_stay_prices(text):
    assert to_html(text, inline=True) == text
    assert screen(dw.Lesson([dw.Note("?", title=text)]))["deck"]["card"]["face"]["title"] == text


def test_a_long_formula_can_wrap_before_its_equals_signs():
    latex = r"P(X = 0) = \frac{116280}{1184040} \approx 0.098"
    pieces = to_html(f"${latex}$", inline=True).split("<wbr>")
    assert [re.sub("<[^>]*>", "", each)[:3] for each in pieces] == ["P(X", "=11", "≈0."]
    assert to_html(f"$${latex}$$").count("<math") == 3


def test_a_dollar_can_be_escaped():
    assert to_html(r"\$x\$ `$y$`") == "<p>$x$ <code>$y$</code></p>"
    assert as_plain(r"$5 is $x + \$1$") == "$5 is x + $1"
    assert to_html(as_markdown("$x$")) == "<p>$x$</p>"


@pytest.mark.parametrize(
    ("latex", "plain"),
    [
        (r"\frac{7}{28} = 25\%", "7/28 = 25%"),
        (r"\frac{n(n+1)}{2}", "(n(n + 1))/2"),
        (r"1\frac12 \times -3", "1 1/2 × −3"),
        (r"\binom{28}{7} = 1{,}184{,}040", "(28 choose 7) = 1,184,040"),
        (r"x^2 + 2^{n-1} \le \sqrt{a_1}", "x² + 2^(n − 1) ≤ √(a_1)"),
        (r"P(\text{no double}) < 50% \cdot \mathbf{x}", "P(no double) < 50% · x"),
        (r"\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}", "a = 1; b = 2"),
    ],
)
def test_maths_reads_sensibly_as_plain_text(latex, plain):
    assert as_plain(f"${latex}$") == plain


@pytest.mark.parametrize(
    "latex",
    [
        r"\text{<img src=x onerror=alert(1)>}",
        r"\text{</math><script>alert(1)</script>}",
        r"\text{&#x3C;script&#x3E; &lt;b&gt;}",
        r"\href{javascript:alert(1)}{x}",
        r"\style{position:fixed}{x} \class{dw-button}{y}",
        r'\color{red" onclick="alert(1)}{x}',
        r"\unicode{x3C}\unicode{x62}\unicode{x3E}",
    ],
)
def test_maths_can_run_nothing(latex):
    harmless = {"math", "display", "mrow", "mi", "mtext", "mstyle", "mathcolor"}
    assert {"math"} < markup_in(to_html(f"${latex}$", inline=True)) <= harmless


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frak{1}\fraq <b>", r"no command \\fraq"),
        (r"\frac{1}", "lacks one of its parts"),
        (r"\frac{1}{2", "braces"),
        ("x^", "missing"),
        (r"\def\a{\a\a}\a", "cannot define"),
        ("{" * 2000 + "}" * 2000, "missing"),
    ],
    ids=range(6),
)
def test_bad_maths_is_reported_to_its_author_and_shown_as_typed(latex, cause):
    with pytest.warns(UserWarning, match=cause) as caught:
        card = dw.Note(f"${latex}$")
    assert caught[0].filename == __file__
    assert as_plain(card.prompt) == f"${latex}$"
    assert markup_in(to_html(card.prompt)) == {"p"}


def test_a_lost_backslash_is_reported(tmp_path):
    with pytest.warns(UserWarning, match="lost a backslash"):
        dw.Note("$\frac{1}{2}$")
    (tmp_path / "a.toml").write_text('format = 1\n[[step]]\ntext = "$\\sqrt{2}$"')
    with pytest.raises(dw.SetupError, match="between single quotes"):
        dw.Lesson.load(tmp_path / "a.toml")


def test_stored_work_holds_a_prompt_as_it_was_typed():
    quiz = dw.Quiz([dw.Question(r"Is $x^2$ **big**?", 1)], hand_in=True, name="Ana")
    assert quiz._controller.hand_in()["sittings"][0]["cards"][0]["prompt"] == "Is $x^2$ big?"


def test_text_without_maths_needs_none_of_its_libraries():
    program = """import sys, domino_widgets as dw
from domino_widgets.teaching.card_screen import face, remark
card = dw.Question("Is it $5?", "a", choices=["a", "b"])
face(card), remark(card.check("$x$ $y$"))
print({"latex2mathml", "justhtml", "mdit_py_plugins"} & {*sys.modules})"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
