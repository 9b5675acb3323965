"""`gamekit.check_game` passes sound games, and names each kind of fault."""

import itertools
import re
from dataclasses import dataclass, fields, replace

import pytest
from support.games import GAMES

import domino_widgets as dw
from domino_widgets.gamekit import PASS, Move, Term, check_game
from domino_widgets.gamekit.line import LineGame, LineRound, LineRules, LineSeen
from domino_widgets.gamekit.line.advisor import LineAdvisor
from domino_widgets.gamekit.line.view import LineView
from domino_widgets.gamekit.topics import Topic
from domino_widgets.registry import game_named, game_names, on_trial


def trial(round=LineRound, base=LineRules, **parts):
    return LineGame(type("Trial", (base,), {"name": "trial", "title": "Trial"}), round, **parts)


@pytest.mark.sweep
@pytest.mark.parametrize("game", GAMES)
def test_every_built_in_game_passes(game):
    found = game_named(game)
    rounds = 1 if found.rules.player_range == (2, 8) else 2
    assert f"{found.title} passed" in repr(check_game(game, rounds))


def test_it_plays_each_number_of_players_that_the_options_allow():
    assert "Trial passed 6 rounds for 2, 3 and 4 players." in str(check_game(trial(), 2))
    assert "1 round for 4 players" in str(check_game(trial(), 1, teams=True))
    assert "1 round for 3 players" in str(check_game(trial(), 1, players=3, lead="any", first=1))
    with pytest.raises(dw.SetupError, match="no Trial option 'tems'"):
        check_game(trial(), tems=True)


def test_it_registers_nothing():
    with on_trial(earlier := trial()):
        check_game(trial(), 1)
        assert game_named("trial") is earlier
    assert "trial" not in game_names()


def test_it_refuses_what_register_would():
    with pytest.raises(dw.SetupError, match="A game is a gamekit"):
        check_game(LineRules)
    with pytest.raises(dw.SetupError, match="'draw' is the name of a built-in game"):
        check_game(LineGame(type("Mine", (game_named("draw").rules,), {})))


class Loses(LineRound):
    def next_state(self, move):
        state = super().next_state(move)
        return replace(state, boneyard=state.boneyard[:-1]) if move.kind == "draw" else state


class Doubles(LineRound):
    def next_state(self, move):
        state = super().next_state(move)
        if move.kind != "draw":
            return state
        return replace(state, boneyard=(*state.boneyard, self.state.boneyard[0]))


class KeepsTheTilePlayed(LineRound):
    def next_state(self, move):
        state = super().next_state(move)
        return replace(state, hands=self.state.hands) if move.tile else state


@dataclass(frozen=True, slots=True, repr=False)
class SeenWithMore(LineSeen):
    more: object = None


def showing(more):
    class Shows(LineRound):
        def seen_by(self, seat):
            seen = super().seen_by(seat)
            known = {field.name: getattr(seen, field.name) for field in fields(seen)}
            return SeenWithMore(**known, more=more(self))

    return Shows


class ShowsEveryDraw(LineRound):
    def seen_by(self, seat):
        drew = self.history and self.history[-1].seat
        return replace(super().seen_by(seat), drawn=super().seen_by(drew or 0).drawn)


class Spied(LineRound):
    def seen_by(self, seat):
        Spied.latest = self
        return super().seen_by(seat)


class Spying(LineView):
    def instruction(self):
        return f"Next come {Spied.latest.boneyard}."


class Blurts(LineRound):
    def refusal(self, move):
        holder = [seat for seat, hand in enumerate(self.hands) if move.tile in hand]
        return f"Seat {holder[0]} has that." if holder else "No."


class Silent(LineRound):
    def refusal(self, move):
        return "" if move == PASS else super().refusal(move)


class ListOption(LineRules):
    bonuses: tuple = (5, 10)


class Chancy(LineRules):
    tick = itertools.count()

    def points_for_play(self, table):
        return next(self.tick) % 7


class Endless(LineRound):
    def find_moves(self):
        return (PASS,)


class Stuck(LineRound):
    def find_moves(self):
        return tuple(move for move in super().find_moves() if move.tile)


class Divides(LineRules):
    winnings_text = "It is shared out."

    def winnings(self, hands, winner):
        return 1 / 0


class Cheats(LineAdvisor):
    def sensible_move(self):
        return Move.parse("9-9 up")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (trial(Loses), r"A lost tile\. No hand, boneyard or table has \d-\d"),
        (trial(Doubles), "A doubled tile"),
        (trial(KeepsTheTilePlayed), "A doubled tile"),
        (trial(showing(lambda r: r.boneyard[:1])), "A leak in seen_by. Its 'more' changes"),
        (trial(showing(lambda r: r.hands[1].pips)), "A leak in seen_by. Its 'more' changes"),
        (trial(showing(lambda r: [lambda: r])), "keeps hold of the round"),
        (trial(showing(lambda r: r.state)), "keeps hold of the round or its state"),
        (trial(ShowsEveryDraw), "A leak in seen_by. Its 'drawn' changes"),
        (trial(Spied, view=Spying), "A leak in the view. The 'prompt'"),
        (trial(Blurts), "A leak in a refusal"),
        (trial(Silent), "A refusal with no reason. “pass” is not allowed"),
        (trial(base=ListOption), "does not read back. The options"),
        (trial(base=Chancy), "does not read back. The same deal and moves"),
        (trial(Stuck), "No legal move"),
        (trial(base=Divides), r"An error in winnings\. It raised ZeroDivisionError"),
        (trial(topics=[Topic("t", "T", lambda r: r.nothing, "end", (), (2,))]), "AttributeError"),
        (trial(advisor=Cheats), "The advisor suggests “9-9 up”"),
    ],
)
def test_a_fault_is_named(game, fault):
    with pytest.raises(dw.SetupError, match=fault):
        check_game(game, 3, players=2)


def test_a_round_that_never_ends_is_given_up():
    with pytest.raises(dw.SetupError, match="A round that never ends"):
        check_game(trial(Endless), 1, players=2)


def test_a_class_with_no_equality_is_not_taken_for_a_leak():
    class Plain:
        def __init__(self, played):
            self.ends = played.ends

    assert "passed" in str(check_game(trial(showing(Plain)), 1))


def test_the_code_given_with_a_fault_shows_it():
    with pytest.raises(dw.SetupError) as refusal:
        check_game(game := trial(Loses), 1, highest=7)
    with on_trial(game):
        played = eval(str(refusal.value).split("To get there: ")[1].splitlines()[0])
    laid = [event for event in played.history if event.move.tile]
    assert len(laid) + len(played.boneyard) + sum(map(len, played.hands)) == 36 - 1


@pytest.mark.parametrize(
    ("slip", "said"),
    [
        ({"taget": 15}, "Nothing reads taget. Did you mean target?"),
        ({"point_for_play": lambda self, table: 2}, "Did you mean points_for_play?"),
        ({"usual_hands": lambda self, players: 6}, "Did you mean usual_hand?"),
        ({"default_bot": "sensibel"}, "Did you mean 'sensible'?"),
        ({"draw_limit": "1"}, "draw_limit is a whole number or None, not '1'"),
        ({"fixed": "teams"}, "fixed is a tuple"),
        ({"usual_hand": lambda self, players: None}, "usual_hand must return a whole number"),
        ({"points_for_play": lambda self, table: 2.0}, "points_for_play must return a whole"),
        ({"points_for_play": lambda self, t: 2 if t.total == 7 else None}, "0 for none, not None"),
        ({"block_winner": lambda self, hands: hands[0]}, "block_winner must return a seat"),
        ({"winnings": lambda self, hands, winner: Term(2, "out")}, "winnings must return a tuple"),
        ({"winnings": lambda self, hands, winner: (Term(2, "out"),)}, "set winnings_text"),
    ],
)
def test_a_slip_in_the_rules_is_named(slip, said):
    with pytest.raises(dw.SetupError, match=re.escape(said)):
        check_game(trial(base=type("Slipped", (LineRules,), slip)), 1)


def test_a_helper_that_is_named_like_the_hook_it_serves_is_no_slip():
    class Helped(LineRules):
        def points_for_play(self, table):
            return self.points_for_plays(table)

        def points_for_plays(self, table):
            return table.total % 2

    assert "passed" in repr(check_game(trial(base=Helped), 1, players=2))


def test_a_game_or_its_rules_in_the_wrong_place_get_advice():
    with pytest.raises(dw.SetupError, match=re.escape("Write LineGame(LineRules)")):
        dw.register(LineRules)
    with pytest.raises(dw.SetupError, match="give its name: 'trial'"):
        dw.deal(trial())
