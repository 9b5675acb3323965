"""The checks of a round's tiles, refusals, record, advice and topics."""

import re
from collections import Counter
from contextlib import suppress

from ...bots.sampling import imagined_rounds
from ...cards.topic import Unsuitable
from ...core.errors import DominoError, quoted
from ...core.game import Game
from ...core.move_words import known_words
from ...core.moves import END_NAMES, Move
from ...core.round import Round
from ...core.seeds import SeededRandom
from ...core.text import listed
from ...core.tiles import TILE_PATTERN, Tile, Tiles
from ...play.match import Match


class Fault(Exception):
    """Its kind, and a sentence on what happened."""


def check_tiles(game: Game, played: Round) -> None:
    held = [tile for tiles in (*played.hands, played.boneyard) for tile in tiles]
    laid = {move.tile for _, move in played.history if move.tile}
    # A tile that is on the table from the start is named in the record, as Pinochle's widow is.
    written = " ".join(map(str, played.start.keywords.values()))
    named = {Tile.parse(found[0]) for found in re.finditer(TILE_PATTERN, written)}
    named.update(tile for _, move in played.history for tile in move.tiles)
    if game.has("advisor"):
        named |= laid
        laid = set(game.advisor(played.seen_by(0), game.round).on_table())
    whole = set(played.rules.tile_set)
    if lost := sorted(whole.difference(held, laid, named)):
        raise Fault("A lost tile", f"No hand, boneyard or table has {listed(lost)}.")
    counts = Counter([*held, *laid])
    if extra := sorted(tile for tile, count in counts.items() if count > (tile in whole)):
        raise Fault("A doubled tile", f"There is more of {listed(extra)} than the set has.")


def wrong_moves(played: Round, rng: SeededRandom) -> list[Move]:
    """Moves of every sort that the seat to move might try, and that must be refused."""
    if played.turn is None:
        return []
    hand, others = played.hands[played.turn], rng.shuffled(played.rules.tile_set)[:3]
    legal = played.legal_moves()
    ends = dict.fromkeys([None, *END_NAMES, str(others[0]), *(move.end for move in legal)])
    plays = [Move("play", tile, end) for tile in (*hand, *others) for end in ends]
    # A tile's end may be left out.
    allowed = {*legal, *(move._replace(end=None) for move in legal)}
    worded = [Move.parse(word.example, [word]) for word in known_words()]
    groups = [Tiles(sorted(tiles)) for tiles in (others, hand[:3]) if len(tiles) == 3]
    worded += [move._replace(tiles=tiles) for move in worded if move.tiles for tiles in groups]
    return [move for move in (*worded, *plays) if move not in allowed]


def check_refusals(game: Game, played: Round, rng: SeededRandom) -> None:
    for move in wrong_moves(played, rng):
        reason: object = played.refusal(move)
        if not (isinstance(reason, str) and reason.strip()):
            said = f"“{move}” is not allowed, but refusal() says only {quoted(reason)}."
            raise Fault("A refusal with no reason", said)


def check_record(played: Round) -> None:
    kind, match = "A record that does not read back", Match(played, seed=1)
    if not match.is_over:
        match = match.next_round()
    try:
        again = Match.from_record(match.record)
    except DominoError as error:
        raise Fault(kind, str(error)) from error
    if again.rules != match.rules:
        raise Fault(kind, f"The options {match.rules.options} come back as {again.rules.options}.")
    if again != match or _ending(again) != _ending(match):
        raise Fault(kind, "The same deal and moves give another round. Does it depend on chance?")


def _ending(match: Match) -> object:
    return match.scores, [(each.turn, each.hands, each.boneyard) for each in match.rounds]


def check_advice(game: Game, played: Round, rng: SeededRandom) -> None:
    """Take each step of the expert and the coach once."""
    if played.is_over or not game.has("advisor"):
        return
    advisor = game.advisor(played.seen_by(played.turn), game.round)
    candidates = advisor.candidates()
    for move in candidates:
        if move not in played.legal_moves():
            raise Fault("Bad advice", f"The advisor suggests “{move}”, which is not allowed.")
        list(advisor.reasons(move))
    moves = iter(range(10_000))

    def quick_move(imagined: Round) -> Move:
        if next(moves, None) is None:
            raise Fault("A round that never ends", "The advisor's quick_move never finishes it.")
        chosen: Move = advisor.quick_move(imagined)
        return chosen

    if len(candidates) > 1:
        next(imagined_rounds(advisor, rng)).played_out(candidates[0], quick_move)


def check_topics(game: Game, played: Round, rng: SeededRandom) -> None:
    """Ask each topic's question about a position that its search could have come to."""
    reached = {"deal": not played.history, "play": True, "end": played.is_over}
    for topic in game.topics.values():
        if reached[topic.stage] and played.rules.players in topic.players:
            with suppress(Unsuitable):
                topic.card(played)
