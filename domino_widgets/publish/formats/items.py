"""A card as other tools can ask it: a number to type, one option to choose, or several."""

from collections.abc import Callable, Iterable
from html import escape
from typing import NamedTuple

from ...cards.answers import NO_TILES, TilesForm
from ...cards.card import Card
from ...cards.common_questions import rng_for
from ...cards.fraction_form import FractionForm
from ...cards.prose import as_markdown, plain_title, title_html, to_html
from ...cards.questions import Question
from ...core.errors import SetupError
from ...core.move_words import in_words
from ...core.moves import Move
from ...core.phrases import Phrasebook, said
from ...drawing.offered import offered_moves
from ...drawing.picture import paper_picture
from ...drawing.scene import Scene

say = Phrasebook(__file__)

_WRONG_MOVES = 4
_RIGHT, _CHOOSE = say("Right."), say("Choose a move from the list.")


class Option(NamedTuple):
    """Its texts are HTML, without the item's explanation. A number's `answer` is as typed."""

    answer: str
    correct: bool
    feedback: str


class MoveParts(NamedTuple):
    """A move as it is ticked on paper, among all that the table offers. The texts are plain."""

    tiles: list[str]
    # How many tiles make one move.
    size: int
    # The moves that take no tile.
    others: list[str]
    ends: list[str]
    right: list[str]


class Item(NamedTuple):
    """`kind` is "number", "one", "many" or "note". Only `name` and `description` are plain."""

    name: str
    kind: str
    prompt: str
    picture: str
    paper_picture: str
    description: str
    options: list[Option]
    otherwise: str
    explanation: str
    # For a number that need not be whole.
    fractions: FractionForm | None = None
    move: MoveParts | None = None

    @property
    def right(self) -> list[Option]:
        return [option for option in self.options if option.correct]

    def instructed(self, how: Callable[[FractionForm], str]) -> str:
        """The prompt, and `how` this format wants a number written, unless it is a count."""
        if not (form := self.fractions):
            return self.prompt
        instruction = form.instruction if form.is_count else how(form)
        return self.prompt + (instruction and f"<p><em>{escape(said(instruction))}</em></p>")


def item_of(card: Card, number: int) -> Item:
    """Its words are in the language in force."""
    stage = card.stage_shown((), test=True)
    scenes, prompt, otherwise = said(stage.scenes), said(card.prompt), ""
    lit = (stage.spotlight or {}).get("pieces", ())
    options: list[Option] = []
    title, heading, fractions, move = said(card.title), "", None, None
    if not card.has_mark:
        kind = "note"
        heading = title and f"<p><strong>{title_html(title)}</strong></p>"
    elif not isinstance(card, Question):
        task = scenes[-1]["prompt"].removeprefix(said(say("Your move.")))
        # A topic's task says only how to answer on a screen.
        task = "" if card.games_topic else as_markdown(task)
        prompt += f"\n\n{task} *{said(_CHOOSE)}*"
        kind, options, move = "one", _moves(card, scenes[-1]), _move_parts(card, scenes[-1])
    elif isinstance(card.form, TilesForm):
        kind, options, otherwise = "many", _tiles(card, card.form), card.otherwise
    elif card.choices:
        kind, options = "one", [_option(card, *each) for each in card.choice_labels.items()]
    else:
        answers = dict.fromkeys([*card.solving_path, *card.feedback])
        kind, options = "number", [_option(card, text, text) for text in answers]
        otherwise = card.otherwise
        if isinstance(card.form, FractionForm):
            fractions = card.form
            # Feedback on an answer within the tolerance is never given.
            options[1:] = [each for each in options[1:] if not each.correct]
    untitled = say("Question") if card.has_mark else say.about("a card with no mark", "Note")
    return Item(
        name=f"{number:02} {plain_title(title) or said(untitled)}",
        kind=kind,
        prompt=heading + to_html(prompt),
        picture=card.picture() if scenes else "",
        paper_picture=paper_picture(scenes[-1], lit) if scenes else "",
        description=_described(scenes[-1]) if scenes else "",
        options=options,
        otherwise=to_html(said(otherwise)),
        explanation=to_html(said(card.explanation)),
        fractions=fractions,
        move=move,
    )


def _option(card: Card, answer: str, label: str) -> Option:
    verdict = card.check(answer)
    feedback = said(verdict.feedback)
    if verdict.correct:
        feedback = feedback.removesuffix(said(card.explanation))
    shown = to_html(said(label), inline=True)
    return Option(shown, bool(verdict.correct), to_html(feedback or said(_RIGHT)))


def _tiles(card: Question, form: TilesForm) -> list[Option]:
    right = card.solving_path[0].split()
    options = []
    for tile in map(str, form.hand):
        feedback = _RIGHT if tile in right else card.feedback.get(tile, card.otherwise)
        options.append(Option(tile, tile in right, to_html(said(feedback))))
    return [*options, _option(card, NO_TILES, say("None of them"))]


def _moves(card: Card, scene: Scene) -> list[Option]:
    """One right move among a few wrong ones, the foreseen mistakes first."""
    if len(card.solving_path) > 1:
        raise SetupError("It takes several moves, which this format cannot ask. Use save_html.")
    assert card.position is not None
    right = Move.parse(card.solving_path[0])
    wrong = {}
    for move in rng_for(card.position).shuffled(_whole_moves(scene)):
        reply = card.reply((), move)
        if reply.verdict.counted and not reply.verdict.correct:
            wrong[reply.answer] = not reply.fault
    chosen = [str(right), *sorted(wrong, key=wrong.__getitem__)[:_WRONG_MOVES]]
    if len(chosen) < 2:
        raise SetupError("It has no wrong move to offer beside the right one.")
    return [_option(card, move, in_words(move)) for move in sorted(chosen)]


def _whole_moves(scene: Scene) -> list[Move]:
    """What the buttons and the hand offer, all written as fully as a right move would be."""
    pressed = [each["action"]["move"] for each in scene["buttons"] if "picks" not in each]
    moves = [Move.parse(str(move)) for move in pressed]
    if "picking" in scene:
        picked = map(Move.parse, offered_moves(scene))
        return moves + [move for move in picked if len(move.tiles) == scene["picking"]["most"]]
    for held in scene["home"]["shown"]:
        moves += [Move.parse(f"{held['id']} {end}") for end in held.get("targets", [""])]
    return moves


def _move_parts(card: Card, scene: Scene) -> MoveParts:
    moves = _whole_moves(scene)
    tiles = [tile for move in moves for tile in (move.tile, *move.tiles) if tile]

    def written(parts: Iterable[object]) -> list[str]:
        return [said(in_words(part)) for part in dict.fromkeys(parts)]

    return MoveParts(
        tiles=written(sorted(tiles)),
        size=max(len(move.tiles) for move in moves) or 1,
        others=written(move for move in moves if not move.tile and not move.tiles),
        ends=written(move.place for move in moves if move.end),
        right=written(move for move in moves if card.reply((), move).verdict.correct),
    )


def _described(scene: Scene) -> str:
    """The picture in words, for those who cannot see it."""
    parts = [scene["table"]["summary"]]
    for seat in (scene["home"], *scene["others"]):
        shown = [piece["name"] for piece in seat["shown"]]
        if hidden := seat["hidden"]:
            shown.append(said(say.plural("{count} face down", "{count} face down", hidden)))
        held = "; ".join(shown) or said(say("no tiles"))
        parts.append(f"{seat['name']}: {held}.")
    return " ".join(parts + [f"{pile['name']}." for pile in scene["piles"]])
