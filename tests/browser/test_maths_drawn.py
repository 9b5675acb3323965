"""What MathML Core lacks is drawn all the same, and nothing is out of reach, in every engine."""

import pytest
from support.webdriver import ENGINES, Learner

import domino_widgets as dw

TEXT = r"""$0.\overline{428571}$ $\cancel{7}$ $\boxed{21}$ $a \not= b$

\[\begin{aligned} a + b + c &= 1 \\ d &= 22 + 33 \end{aligned}\]

$\frac{28 \cdot 27 \cdot 26 \cdot 25 \cdot 24 \cdot 23 \cdot 22 \cdot 21 \cdot 20 \cdot 19}{999}$"""
MEASURE = """
const prose = document.querySelector(".dw-prose");
prose.style.width = "200px";
const holding = (text, tag = "mn") =>
  [...prose.querySelectorAll(tag)].filter((each) => each.textContent === text);
const box = (node) => node.getBoundingClientRect();
// Whether something round these digits is drawn so, and is as wide as they are.
const drawn = (digits, property) => {
  const [number] = holding(digits);
  return holding(digits, "mrow").some((row) =>
    !["0px", "none"].includes(getComputedStyle(row)[property]) &&
    box(row).left <= box(number).left + 1 && box(row).right >= box(number).right - 1);
};
const [first, second] = holding("=", "mo").map(box);
const [last] = holding("19");
for (let node = last; node !== prose; node = node.parentElement) node.scrollLeft = 9999;
return {
  bar: drawn("428571", "borderTopWidth"),
  stroke: drawn("7", "backgroundImage"),
  box: ["Top", "Left", "Bottom", "Right"].every((side) => drawn("21", `border${side}Width`)),
  negated: holding("≠", "mo").length === 1,
  aligned: Math.abs(first.left - second.left) < 1,
  scrolls: box(last).right <= box(prose).right + 1,
};"""
ALL_RIGHT = dict.fromkeys(["bar", "stroke", "box", "negated", "aligned", "scrolls"], True)


@pytest.fixture
def file(tmp_path):
    return dw.Lesson([dw.Note(TEXT)]).save_html(tmp_path / "maths.html")


@pytest.mark.core
def test_in_chromium(visit, file):
    page = visit(file)
    page.wait_for_selector(".dw-prose math")
    assert page.evaluate(f"() => {{{MEASURE}}}") == ALL_RIGHT


@pytest.mark.hosts
@pytest.mark.xdist_group("engines")
@pytest.mark.parametrize("engine", ENGINES)
def test_in_the_other_engines(engine, file, tmp_path):
    with ENGINES[engine](tmp_path) as driver:
        Learner(driver, file.as_uri()).find(".dw-prose math")
        assert driver.execute_script(MEASURE) == ALL_RIGHT
