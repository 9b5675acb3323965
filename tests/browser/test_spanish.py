"""In Spanish, no screen has English on it, and the longer words still fit."""

import re
from functools import cache

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect
from support.fit import CHROMEBOOK, TABLES, board_screens, misfits, page_showing
from support.games import GAMES
from support.lab import Server, new_page
from support.player import Mouse
from support.walkthroughs import SCRIPTS

import domino_widgets as dw
from domino_widgets.translating import own_folders, po_file
from domino_widgets.units import probability

PHONE = {"width": 360, "height": 740}
UNIT = ["counting", "chances", "simulating"]
LESSONS = [*GAMES, "draw/reading-the-table", "block/partners", *UNIT]
# What the scripts and the player press.
LABELS = {
    "Check": "Comprobar",
    "Meld": "Combinar",
    "Nobody yet": "Nadie todavía",
    "None of them": "Ninguna",
    "Yes": "Sí",
    "You": "Tú",
}
# These are English even if a translation has them.
COMMON = {"and", "for", "is", "of", "the", "tile", "tiles", "to", "with", "you", "your"}
_READ = """root => [root.innerText, ...[root, ...root.querySelectorAll("*")].flatMap(each => [
  ...["aria-label", "aria-description", "title", "alt", "placeholder"].map(
    name => each.getAttribute(name) ?? ""),
  each.matches("title, desc, text, [aria-live]") ? each.textContent : "",
])].join("\\n")"""
_SPILLS = """root => {
  const name = each => each.outerHTML.slice(0, 150), words = document.createRange();
  // A label's own box is far wider than its words.
  const box = each => {
    words.selectNodeContents(each);
    return (each.matches(".dw-label") ? words : each).getBoundingClientRect();
  };
  const all = selector => [...root.querySelectorAll(selector)].filter(each => box(each).width > 1);
  const page = document.documentElement, faults = [];
  if (page.scrollWidth > page.clientWidth) faults.push("the page scrolls sideways");
  for (const each of all(":not(.dw-scrolls *, .dw-sheet *, svg *, math *)"))
    if (box(each).left < box(root).left - 1 || box(each).right > box(root).right + 1)
      faults.push(`outside: ${name(each)}`);
  for (const each of all(".dw-button, .dw-choice, .dw-title"))
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`cut short: ${name(each)}`);
  const apart = all(".dw-button, .dw-title, .dw-label:not(.dw-scrolls *)");
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left,
    a.bottom - b.top, b.bottom - a.top) > 2;
  apart.forEach((one, index) => {
    for (const other of apart.slice(0, index))
      if (meet(box(one), box(other))) faults.push(`overlap: ${name(one)} and ${name(other)}`);
  });
  return faults;
}"""


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{[^{}]*\}", " ", text).lower()))


@cache
def english_words():
    """The words that the catalogues have in English and never in Spanish."""
    english, spanish = set(), set()
    for folder in own_folders():
        with po_file(folder, "es").open("rb") as file:
            for message in read_po(file):
                for words, forms in ((english, message.id), (spanish, message.string)):
                    words |= words_in(" ".join(forms) if message.pluralizable else forms)
    return english - spanish | COMMON


def english_on(root):
    return sorted(words_in(root.evaluate(_READ)) & english_words())


class Alumna(Mouse):
    """Presses the Spanish buttons, and notes what is wrong with each screen that she looks at."""

    def __init__(self, root, also_on_a_phone=True):
        super().__init__(root)
        self.faults, self.also_on_a_phone = [], also_on_a_phone
        self.window = self.page.viewport_size

    def button(self, label):
        return super().button(LABELS.get(label, label))

    def look(self, where):
        self.page.mouse.move(0, 0)
        found = [f"English: {word}" for word in english_on(self.root)]
        found += misfits(self.root) + self.root.evaluate(_SPILLS)
        if self.also_on_a_phone:
            self.resize(PHONE)
            found += [f"on a phone, {fault}" for fault in self.root.evaluate(_SPILLS)]
            self.resize(self.window)
        self.faults += [f"{where}: {fault}" for fault in found]

    def resize(self, size):
        self.page.set_viewport_size(size)
        # The view measures itself in one frame, and is drawn again by the next.
        self.page.evaluate(
            """async width => {
              do await new Promise(requestAnimationFrame); while (innerWidth !== width);
              await new Promise(requestAnimationFrame) }""",
            size["width"],
        )

    def take_hints(self):
        while (hint := self.root.locator("[data-action=hint]:not([aria-disabled])")).count():
            self.use(hint)
            self.settle()

    def solve(self, card, where):
        """A wrong try where one is easily made, and then the right one."""
        if card.choices:
            self.give(card, next(each for each in card.choices if each != card.solution))
            self.look(f"{where}, wrong")
            self.give(card, card.solution)
        elif self.root.locator(".dw-entry input").count():
            self.answer("999")
            self.look(f"{where}, wrong")
            self.answer(str(card.solution))
        else:
            self.give(card, card.solution)
        expect(self.remark).to_have_attribute("data-tone", "right")

    def follow(self, script, where):
        for line in script.split("; "):
            verb, _, what = line.lstrip("!").partition(" ")
            getattr(self, verb)(what, *["Check"] * (verb == "pick"))
            wrong = line.startswith("!")
            expect(self.remark).to_have_attribute("data-tone", "wrong" if wrong else "right")
            if wrong:
                self.look(f"{where}, wrong")

    def work_through(self, cards, scripts=None):
        for number, card in enumerate(cards):
            where = f"card {number + 1}"
            if card.has_mark:
                self.take_hints()
                self.look(where)
                self.follow(scripts[number], where) if scripts else self.solve(card, where)
            self.look(f"{where}, done")
            self.use(self.root.locator(".dw-reply [data-action=go]").last)
            self.settle()
        self.look("the end")

    def take_lesson(self, name):
        self.work_through(lesson_called(name).steps, SCRIPTS.get(name))
        expect(self.root).to_contain_text("Resolviste todos los pasos")


def lesson_called(name):
    if name in UNIT:
        return getattr(probability, name)(language="es")
    return dw.Lesson(name, language="es")


def test_english_would_be_noticed(visit, tmp_path):
    page = visit(dw.Lesson("block").save_html(tmp_path / "a.html"))
    assert {"hint", "step", "skip"} <= set(english_on(Mouse(page.locator(".dw")).root))


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_as_a_page_on_a_chromebook_and_a_phone(visit, tmp_path, name):
    page = visit(lesson_called(name).save_html(tmp_path / "a.html"), **CHROMEBOOK)
    alumna = Alumna(page.locator(".dw"))
    alumna.take_lesson(name)
    assert not alumna.faults, "\n".join(alumna.faults)


def test_the_start_notebooks_first_lesson_in_lab(browser, tmp_path):
    # Only a newcomer is shown the lesson, and other tests leave work on the shared server.
    server = Server(tmp_path)
    with server.running():
        notebook = server.open(new_page(browser, **CHROMEBOOK), "00-empieza-aqui.ipynb")
        alumna = Alumna(notebook.page.locator(".dw").first, also_on_a_phone=False)
        alumna.take_lesson("draw")
        notebook.close()
    assert not alumna.faults, "\n".join(alumna.faults)


@pytest.mark.parametrize("game", GAMES)
def test_a_board_and_its_rules_on_a_chromebook_and_a_phone(visit, tmp_path, game):
    page, faults = visit("about:blank", **CHROMEBOOK), []
    for name, shown in board_screens(game, TABLES[game][-1], language="es"):
        page.goto(page_showing(shown, game, tmp_path / f"{name}.html", language="es"))
        alumna = Alumna(page.locator(".dw"))
        alumna.look(name)
        if name == "deal":
            alumna.press("Reglas")
            rules = page.get_by_role("dialog", name="Reglas")
            assert not english_on(rules)
            alumna.resize(PHONE)
            assert rules.evaluate("card => card.scrollWidth <= card.clientWidth")
            alumna.resize(alumna.window)
        faults += alumna.faults
    assert not faults, "\n".join(faults)
