"""What a question topic is, and the played games that its positions come from."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

from ..core.errors import SetupError
from ..core.moves import Move
from ..core.phrases import Phrasebook, joined
from ..core.round import Round
from ..core.rules import Rules
from ..core.seeds import SeededRandom
from ..core.text import listed
from ..registry import game_of
from .card import RIGHT, Card
from .prose import text_of, texts_of
from .puzzles import Puzzle
from .questions import Question

say = Phrasebook(__file__)

# How many rounds are searched for the wanted kind of position, before any kind will do.
_PATIENCE = {"deal": 1500, "play": 150, "end": 400}
# The last resort searches this many times as long. With any position in hand, it takes only a
# glance at further rounds for a better one.
_LAST_RESORT, _GLANCE = 8, 10


class Mistake(NamedTuple):
    """A wrong answer, the misconception that leads to it, and what the learner is told.

    >>> from domino_widgets.gamekit.topics import Mistake
    >>> Mistake(6, "Counts a double once", "Count both its halves.").answer
    6
    """

    answer: object
    name: str
    text: str


class QuestionSpec(NamedTuple):
    """A topic's question about one position.

    `kind` sorts positions so that answers vary; one with no kind is valid, but teaches little.
    A choice, as the solution or as a mistake, is given by its key.
    `more` holds further keywords, and with `accept` among them the card is a puzzle.
    `supposed` is a move that the prompt asks about. It is shown once the question is answered.

    >>> from domino_widgets.gamekit.topics import QuestionSpec
    >>> def ask_pips(played):
    ...     pips = played.hands[played.turn].pips
    ...     return QuestionSpec("any", "How many pips?", pips, "Add them up.")
    >>> ask_pips(dw.position("draw", line="5-4", hands=["2-5 4-4", "1-2"])).solution
    15
    """

    kind: str
    prompt: str
    solution: object
    explanation: str
    mistakes: Iterable[Mistake] = ()
    more: Mapping[str, Any] = MappingProxyType({})
    supposed: Move | None = None


class Unsuitable(SetupError):
    """A position that a topic cannot ask about."""


def need(condition: object, what: str) -> None:
    """In a topic's function, turn the position down unless `condition` holds.

    >>> from domino_widgets.gamekit.topics import need
    >>> def ask_about_a_double(played):
    ...     need(any(tile.is_double for tile in played.hands[0]), "a double in the hand")
    """
    if not condition:
        raise Unsuitable(f"This topic needs {what}.")


class Topic(NamedTuple):
    """A kind of question. `ask` makes one about a position that random play has reached.

    >>> from domino_widgets.gamekit.topics import QuestionSpec, Topic
    >>> def ask(played):
    ...     return QuestionSpec("any", "How many tiles?", len(played.hands[0]), "Count.", [], {})
    >>> topic = Topic("size", "Hand size", ask, stage="deal", kinds=("any",), players=(2,))
    >>> topic.card(dw.deal("draw")).solution
    7
    """

    name: str
    title: str
    ask: Callable[[Any], QuestionSpec]
    # Which of a round's positions are searched.
    stage: Literal["deal", "play", "end"]
    # Generated questions draw one of these kinds, and unless the teacher fixes it, of these sizes.
    kinds: tuple[str, ...]
    players: tuple[int, ...]
    # The keywords of the deal, where the topic needs more than first rounds.
    dealing: Callable[[SeededRandom], dict[str, Any]] = lambda rng: {}
    # Whether the topic has anything to ask under these rules, and what it lacks if not.
    applies: Callable[[Any], bool] = lambda rules: True
    needs: str = "other house rules"
    # Whether a game with no list of its own asks this in a quiz on the whole game.
    in_mix: bool = True
    # For a topic that has its own kind of puzzle, and its own way to find positions.
    puzzle: Callable[..., Card] = Puzzle
    mined_by: Callable[[Rules, SeededRandom], Round | None] | None = None
    # Where questions differ in difficulty: its way to find a position as hard as a given one.
    mined_like: Callable[[Round, SeededRandom], Round | None] | None = None

    def card(self, position: Round, lead_in: str = "", **changes: Any) -> Card:
        """The question about `position`. `lead_in` goes before its prompt; `changes` replace."""
        need(self.applies(position.rules), self.needs)
        asked, departures = self.ask(position), position.rules.departures()
        house = say("*House rules: {rules}.*", rules=listed(departures)) if departures else ""
        lead_in = text_of("lead_in", lead_in)
        # Where two mistakes give one answer, the first is the likelier.
        wrong = [each for each in asked.mistakes if each.answer != asked.solution][::-1]
        keywords: dict[str, Any] = {
            "title": self.title,
            "prompt": joined([lead_in, house, asked.prompt], "\n\n"),
            "explanation": asked.explanation,
            "feedback": {each.answer: each.text for each in wrong},
            **asked.more,
        }
        made: Card
        if "accept" in keywords:
            keywords.setdefault("success", joined([RIGHT, asked.explanation]))
            made = self.puzzle(position, **keywords | changes)
        else:
            keywords["solution"] = asked.solution
            # A first hint points at the rule. An author who sets the hints decides what is told.
            if "hints" not in changes and (hints := texts_of("hints", keywords.get("hints", ()))):
                keywords.setdefault("otherwise", joined([say("Not quite."), hints[0]]))
            made = Question(position=position, **keywords | changes)
            # Under an author's own prompt the move may not be spoken of.
            if asked.supposed and "prompt" not in changes:
                made.sequel = position.after(asked.supposed)
        made.topic = f"{position.rules.name}/{self.name}"
        written = (changes.get("title", ""), lead_in, changes.get("prompt", ""))
        made.own_words = tuple(filter(None, (text_of("It", text) for text in written)))
        made.misconceptions = {str(each.answer): each.name for each in wrong}
        return made

    def find(self, rules: Rules, rng: SeededRandom) -> Round | None:
        """A position of a kind drawn by chance, or failing that of any kind."""
        if self.mined_by:
            return self.mined_by(rules, rng)
        wanted, spare = rng.choice(self.kinds), None
        for _ in range(_PATIENCE[self.stage]):
            for kind, position in self._askable(rules, rng):
                if kind == wanted:
                    return position
                spare = position if kind else spare
        return spare

    def find_any(self, rules: Rules, rng: SeededRandom) -> Round | None:
        """For rules under which `find` has failed: even a position that teaches little."""
        if self.mined_by:
            return None
        spare = None
        for tried in range(_LAST_RESORT * _PATIENCE[self.stage]):
            for kind, position in self._askable(rules, rng):
                if kind:
                    return position
                spare = position
            if spare and tried >= _GLANCE:
                break
        return spare

    def _askable(self, rules: Rules, rng: SeededRandom) -> Iterator[tuple[str, Round]]:
        """The positions of one more round that suit the topic, each with its kind."""
        for position in self._candidates(rules, rng):
            try:
                kind = self.ask(position).kind
            except Unsuitable:
                continue
            yield kind, position

    def _candidates(self, rules: Rules, rng: SeededRandom) -> Iterable[Round]:
        dealt = game_of(rules).round.shuffled(rules, rng, **self.dealing(rng))
        if self.stage == "deal":
            return [dealt]
        positions = list(played_at_random(dealt, rng))
        return positions[-1:] if self.stage == "end" else rng.shuffled(positions)


def played_at_random(played: Round, rng: SeededRandom) -> Iterator[Round]:
    """Random legal play, but with wilds saved as people save them."""
    yield played
    while moves := played.legal_moves():
        plain = [move for move in moves if not (move.tile and move.tile.is_wild)]
        played = played.after(rng.choice(plain or moves))
        yield played


def told_apart(solution: object, mistakes: Sequence[Mistake]) -> bool:
    """Whether each mistake gives an answer of its own, so that its feedback is sure to fit."""
    return len({solution, *(each.answer for each in mistakes)}) == 1 + len(mistakes)
