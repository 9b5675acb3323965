"""`dw.rules_card`: the rules in force, as a cell's output or a page to print."""

from pathlib import Path
from typing import Any

from ..core.errors import SetupError, quoted
from ..core.languages import ENGLISH, language_for, speaking
from ..core.rules import Rules
from ..drawing.rules_card import MARK, as_output, as_page, card_for, translated
from ..play.dealing import rules_for
from ..storage.files import PathLike, path_of, write_file
from .typeset import typeset

# As wide as A4 and as tall as Letter, so that it prints at full size on either.
_TEMPLATE = """
#set document(title: data.title)
#set page(width: 210mm, height: 11in, margin: 16mm)
#set text(font: ("Arial", "Helvetica", "Liberation Sans", "DejaVu Sans"), size: 11.5pt)
#set text(lang: data.lang)
#show heading.where(level: 2): set text(fill: rgb("#14695a"), size: 12.5pt)
#heading(text(size: 20pt, data.title))
#data.subtitle
#line(length: 100%, stroke: 1.5pt + rgb("#14695a"))
#for (name, sentences) in data.sections {
  heading(level: 2, name)
  list(..sentences.map(((words, differs)) => {
    if differs { highlight(fill: rgb("#fdf2d2"), strong(data.mark + " " + words)) } else { words }
  }))
}
"""


class RulesCard:
    """One page of rules. It shows in a cell, and `print` gives it as plain text.

    >>> str(dw.rules_card("block")).splitlines()[0]
    'Rules of Block'
    """

    def __init__(self, rules: Rules, language: str = ENGLISH) -> None:
        self.rules, self.language = rules, language
        with speaking(language):
            self._card = translated(card_for(rules))

    def save(self, path: PathLike) -> Path:
        """Write an .html page to print from a browser, or with the `figures` extra a .pdf.

        >>> dw.rules_card("block").save("rules.html").name
        'rules.html'
        """
        target = path_of("path", path)
        match target.suffix.lower():
            case ".html" | ".htm":
                with speaking(self.language):
                    return write_file(target, as_page(self._card))
            case ".pdf":
                data = self._card._asdict() | {
                    "mark": MARK,
                    "lang": self.language.partition("_")[0],
                }
                return write_file(target, typeset(_TEMPLATE, data, "pdf"))
        raise SetupError(f"A rules card is saved as .html or .pdf, not as {quoted(target.name)}.")

    def _repr_html_(self) -> str:
        with speaking(self.language):
            return as_output(self._card)

    def __str__(self) -> str:
        lines = [self._card.title, self._card.subtitle]
        for heading, sentences in self._card.sections.items():
            lines += ["", heading]
            lines += [f"{MARK if differs else '-'} {text}" for text, differs in sentences]
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<{card_for(self.rules).title}, for {self.rules.players} players>"


def rules_card(
    game: object = "draw",
    players: int | None = None,
    *,
    language: str | None = None,
    **options: Any,
) -> RulesCard:
    """The rules of a game with these options: `rules_card("draw", block_score="others")`.

    `game` may also be a round, what a seat sees, a match, a board, or the `rules` of one.
    `language` is English, or a board's own, unless it is given.

    >>> card = dw.rules_card("draw", target=50)
    >>> "50" in str(card)
    True
    """
    language = language_for(game, language)
    if isinstance(game, str):
        return RulesCard(rules_for(game, players, options), language)
    played = getattr(game, "match", game)
    rules = getattr(played, "rules", played)
    if not isinstance(rules, Rules):
        raise SetupError(
            f"A rules card is made from a game's name, a round, a match or a board, "
            f"not {quoted(game)}."
        )
    if options or players is not None:
        raise SetupError(
            f"That game already has its options. To choose others, give its name: {rules.name!r}."
        )
    return RulesCard(rules, language)
