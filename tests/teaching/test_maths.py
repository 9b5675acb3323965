"""Formulas and arithmetic, in every text of a card."""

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
    "text",
    [
        *("$5 and $6", "From $5-$6", "5$ or 6$", "$5, $6 or $7.50", "$$", "US$5/A$7"),
        *("$ 5 and $ 6", "5 $ or 6 $", "$ 5 + $ 6 = $ 11", "5 $ + 6 $ = 11 $", "$5 + $6 = $?"),
        *("Use $ for dollars and $ for pesos", "Cost ($) and change ($)", "US$ or A$", "$5, $ 6"),
    ],
)
def test_prices_stay_prices(text):
    assert to_html(text, inline=True) == text
    assert screen(dw.Lesson([dw.Note("?", title=text)]))["deck"]["card"]["face"]["title"] == text


@pytest.mark.parametrize(
    ("text", "plain"),
    [
        (r"$ \frac{7}{28} $", "7/28"),
        (r"\(\frac{7}{28}\)", "7/28"),
        (r"\[\frac{7}{28}\]", "7/28"),
        (r"$\frac{1}{4}$ of 28", "1/4 of 28"),
        (r"$\frac{{21}}{{28}}$", "21/28"),
        (r"Step 1 $ \frac14 $ 28", "Step 1 1/4 28"),
        ("If $ x $ is $ 7+21 $, or $y=2 $", "If x is 7 + 21, or y = 2"),
        (r"$5 is $\frac14$ of $20", "$5 is 1/4 of $20"),
        (r"\begin{equation} a=1 \label{one} \end{equation}", "a = 1"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_a_formula_is_set_however_it_is_marked_off(text, plain):
    face = screen(dw.Lesson([dw.Note(text, title=text)]))["deck"]["card"]["face"]
    assert "<math" in face["html"] and "<math" in face["titleHtml"]
    assert as_plain(text) == face["title"] == plain


@pytest.mark.parametrize(("opening", "closing"), [("$$", "$$"), (r"\[", r"\]")])
@pytest.mark.parametrize("margin", ["", "   "])
def test_the_lines_of_a_formula_are_not_markdown(opening, closing, margin):
    lines = [opening, "x", "=", "1", "- y", closing, "Done."]
    text = "1. So:\n" + "\n".join(margin + line for line in lines)
    assert as_plain(text) == "So: x = 1 − y Done."
    assert as_plain(f"> {opening}\n> x=1\n> {closing}") == "x = 1"


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ("$P(D|S)$ | 1/7", ["P(D|S)", "1/7"]),
        (r"$P(D\|S)$ | \(|x|\)", ["P(D|S)", "|x|"]),
        (r"$ \left|x\right| $ | $|y|$", ["|x|", "|y|"]),
        *((" | ".join(each), each) for each in (["$5", "$6"], ["Cost ($)", "Tip ($)"], ["$", "$"])),
        ("$5|$x$", ["$5", "x"]),
    ],
)
def test_a_bar_ends_a_cell_only_outside_a_formula(row, cells):
    html = to_html(f"| {row} |\n|--|--|\n| {row} |")
    found = re.findall("<t[hd]>(.*?)</t[hd]>", html)
    assert [re.sub("<[^>]*>", "", each) for each in found] == cells * 2


def test_code_and_plain_brackets_hold_no_maths():
    assert to_html(r"\[1\] \[see below\] `\(x\)`", inline=True) == (
        r"[1] [see below] <code>\(x\)</code>"
    )
    for block in ("```\n$$\na|b\n$$\n```", "    $$\n    a|b\n    $$"):
        assert to_html(block) == "<pre><code>$$\na|b\n$$\n</code></pre>"
    for text in ("[x + 1](y)", r"\(x\) \[y\]"):
        assert to_html(as_markdown(text), inline=True) == text


@pytest.mark.parametrize(
    "text",
    [
        *("Work out 28*27*26.", "2**3 + 2**4", "n*(n-1)*(n-2)", "(1+2)*(3+4)*5", "a*b*c", "2*x*y"),
        *("5!*3!*2", "1/2*1/3 or 50%*.5", "3*-2*4", "width*height*depth", "1/__ = 2/__", "__/__"),
    ],
)
def test_arithmetic_is_shown_as_written(text):
    assert to_html(text, inline=True) == as_plain(text) == text
    assert to_html(f"*Try {text} now*", inline=True) == f"<em>Try {text} now</em>"


def test_emphasis_is_still_emphasis():
    html = to_html("*n*th **28**th *P*(A) ficha*s* (*2*) 是*七*张 _so_", inline=True)
    assert re.findall("<(?:em|strong)>(.*?)<", html) == ["n", "28", "P", "s", "2", "七", "so"]


def test_a_formula_may_quote_a_fact_among_its_own_braces():
    position = dw.deal("draw", seed=1)
    note = dw.Note(r"$\frac{{boneyard}}{{28}} = \frac{{{my tiles}}}{14}$", position=position)
    assert as_plain(note.prompt) == "14/28 = 7/14"
    with pytest.raises(dw.SetupError, match="has no value here"):
        dw.Note("${{boneyrd}}$", position=position)
    with pytest.raises(dw.SetupError, match="needs a position"):
        dw.Note("$x$ of {{set}}")


@pytest.mark.parametrize(
    ("latex", "drawn"),
    [
        (r"a \not= b \not< c", "<mo>≠</mo><mi>b</mi><mo>≮</mo>"),
        (r"\mathbf{x1} \mathbb{NE}", "𝐱.*𝟏.*ℕ.*𝔼"),
        (r"\mathrm{d}x", '<mi mathvariant="normal">d'),
        (r"7 \pm 2 × 3", "<mo>±</mo><mn>2</mn><mo>×</mo>"),
        (r"\binom72", "<mn>7</mn>.*<mn>2</mn>"),
        (r"a \\[2pt] b", "<mtr>.*a.*</mtr><mtr>[^[]*b"),
        (r"\text{if $x$ is}", "<mi>x</mi>"),
        (r"\begin{array}{|c} a \\ \hline \end{array}", "^(?!.*<mtr.*<mtr).*border-left.*-bottom"),
    ],
)
def test_what_the_converter_would_set_wrongly_is_mended(latex, drawn):
    assert re.search(drawn, to_html(f"$${latex}$$"))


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
        (r"0.\overline{36} \not= \bar{x}", "0.3̅6̅ ≠ x̄"),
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
        r"\style{border:99em solid}{x}",
        r'\color{red" onclick="alert(1)}{x}',
        r"\unicode{x3C}\unicode{x62}\unicode{x3E}",
    ],
)
def test_maths_can_run_nothing(latex):
    harmless = {"mrow", "mi", "mo", "mtext", "mstyle", "mathcolor"}
    (inside,) = re.findall("<math[^>]*>(.*)</math>", to_html(f"${latex}$", inline=True))
    assert {"mrow"} < markup_in(inside) <= harmless


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frak{1}\fraq <b>", r"no command \\fraq"),
        (r"\frac{1}", "lacks one of its parts"),
        (r"\frac{1}{2", "braces"),
        ("x^", "missing"),
        (r"\begin{tikzpicture}x\end{tikzpicture}", "no environment tikzpicture"),
        (r"\def\a{\a\a}\a", "cannot define"),
        ("{" * 2000 + "}" * 2000, "missing"),
    ],
    ids=range(7),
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
    with pytest.warns(UserWarning, match="lost a backslash"):
        dw.Note("\\(2 \times 3\\)")
    (tmp_path / "a.toml").write_text('format = 1\n[[step]]\ntext = "$\\sqrt{2}$"')
    with pytest.raises(dw.SetupError, match="between single quotes"):
        dw.Lesson.load(tmp_path / "a.toml")


def test_stored_work_holds_a_prompt_as_it_was_typed():
    quiz = dw.Quiz([dw.Question(r"Is $x^2$ **big**?", 1)], hand_in=True, name="Ana")
    assert quiz._controller.hand_in()["events"][1]["prompt"] == "Is $x^2$ big?"


def test_text_without_maths_needs_none_of_its_libraries():
    program = """import sys, domino_widgets as dw
from domino_widgets.teaching.card_screen import face, remark
card = dw.Question("Is it $5?", "a", choices=["a", "b"])
face(card), remark(card.check("$x$ $y$"))
print({"latex2mathml", "justhtml"} & {*sys.modules})"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"
