"""The names that a script may use."""

import json
import random
import subprocess
import sys
from pathlib import Path

from support.games import random_match
from support.screens import send
from support.solutions import SOLUTIONS, function_in

import domino_widgets as dw
from domino_widgets.authoring.deck_file import load_deck
from domino_widgets.controllers.controller import BadMessage
from domino_widgets.teaching.controller import DeckController


def inputs(game, large, seed):
    """Small is the fewest players and one round. Large is the most, and a whole match."""
    players = (max if large else min)(dw.Editor(game)._controller.draft.player_counts)
    seed = random.Random(f"{game} {large} {seed}").randrange(10**9)
    whole = random_match(game, players, seed)
    match = whole if large else dw.Match(whole.rounds[0])
    positions = (each.rewound(n) for each in whole.rounds for n in range(4, len(each.history)))
    middle = next(each for each in positions if has_choice(each))
    return {
        "game": game,
        "players": players,
        "seed": seed,
        "count": 20 if large else 3,
        "match": match,
        "middle": middle,
        "seen": middle.seen_by(middle.turn),
    }


def has_choice(played):
    return len({move.tile or move.tiles for move in played.legal_moves()}) > 1


def click(widget, kind, **fields):
    notice = send(widget, kind, **fields).get("notice", {})
    assert notice.get("text") != str(BadMessage()), f"{widget} does not take {kind} now"


def shown(value):
    """Display it, as a cell would."""
    return (getattr(value, "_repr_mimebundle_", None) or value._repr_html_)()


def a_move(played):
    return str(played.legal_moves()[0])


def play_until(board, wanted):
    while not wanted(board.match.round):
        if board.match.is_over:
            board.new_game()
        elif board.turn is None:
            board.next_round()
        else:
            board.play(a_move(board.match.round))


def goes_on(played):
    """Whether its player has a choice, and enough tiles that the round will outlast it."""
    return has_choice(played) and min(map(len, played.hands)) > 2


def long_match(rounds, seed):
    match = dw.Match("draw", seed=seed, target=10_000)
    while len(match.rounds) < rounds:
        match = (
            match.after(a_move(match.round)) if match.round.legal_moves() else match.next_round()
        )
    return match


def hand_ins(game, pupils, seed):
    """Write a quiz as quiz.toml, and a class's work on it in the folder `in`."""
    quiz = f'format = 1\nhand_in = true\nmode = "test"\nseed = {seed}\n[[question]]\n'
    Path("quiz.toml").write_text(f'{quiz}topic = "{game}"\ncount = 10')
    deck, chance = load_deck(Path("quiz.toml"), "quiz", {}), random.Random(seed)
    names = [f"Pupil Number{number}" for number in range(pupils)]
    Path("in").mkdir()
    for name in names:
        sitting = DeckController(deck, save=False)
        sitting.sign(name)
        for number, card in enumerate(deck.cards_for(name), 1):
            sitting.submit(chance.choice([*card.solving_path, *card.misconceptions]), number)
        Path("in", f"{name}.json").write_text(json.dumps(sitting.hand_in()))
    rows = [f"{name},{number},A," for number, name in enumerate(names)]
    Path("canvas.csv").write_text("\n".join(["Student,ID,Section,Week 1 (7)", *rows]))


def wrong(exercise):
    source, (old, new, _), *_ = SOLUTIONS[exercise]
    return function_in(source.replace(old, new))


def python(code):
    subprocess.run([sys.executable, "-c", code], check=True, capture_output=True)


def command(words, *, serves=False):
    """One that `serves` is stopped once it has said where."""
    line = [sys.executable, "-m", "domino_widgets", *words.split()]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        if serves:
            assert process.stdout.readline()
            process.terminate()
        else:
            _, errors = process.communicate()
            assert not process.returncode, errors
