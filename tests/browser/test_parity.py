"""A static page's carrier and the kernel's give the same screens for the same actions."""

import json
import random

import pytest
from support.packages import bundled
from support.screens import screen, send

import domino_widgets as dw
from domino_widgets.drawing.offered import offered_moves
from domino_widgets.work.events import decode

TYPED = [" {} ", "{}.0", "{},0", "{} Points", "+{}", "0{}", "\ufeff{}\u00a0pts.", "{} 4", "{},000"]
ODD = ["", " ", "many", "9²", "94.5", "１２", "−3", "-0", "1234567", "constructor"]
NAMES = ["Ana García", "ana  garci\u0301a", "STRAßE", "ΟΔΥΣΣΕΥΣ Ι", "李 😀", " ", "İ\u200bx"]
NAMES += ["Lina", "Li Na", "LI\u00a0NA", "Li\ufeffna", "𠮷" * 60, "a" * 61]
NAMES += ["Sıla", "Sila", "Ana", "Garcia, Ana", "Ana-García", "Li’na"]
TYPED += ["={}", "'{}", "\u200f{}", "{}.00", "${}", "{} €"]
ODD += ["٩٤", "۹۴", "९४", "٩٤٫٠", "𝟗𝟒", "=1+1"]
# What each carrier knows for itself.
LOCAL = ("game", "another", "sitting", "vouched")
HANDED_IN = {"hand_in": True, "variants": 2}
REPLAY = """([data, actions]) => {
  const carrier = ours.deckCarrier(data, new ours.SignIn(data, new ours.Store()));
  return actions.map((action) => (carrier.send(action), JSON.stringify(carrier.screen())));
}"""


def an_answer(chance, card, shown):
    scene, form = shown.get("scene"), shown["deck"]["card"]["face"]["form"]
    if form == "move":
        offered = list(offered_moves(scene))
        move = chance.choice([*chance.sample(offered, 2), *(set(card.solution) & set(offered))])
        word, *tiles = move.split()
        return {"type": "move", "move": " ".join([word, *tiles[::-1]]) if word == "meld" else move}
    if form == "tiles":
        held = [piece["id"] for piece in scene["home"]["shown"]]
        some = " ".join(chance.sample(held, chance.randrange(len(held))))
        answer = chance.choice([some, some, "none", str(card.solution) or "none"])
    elif form == "number":
        number = chance.choice([card.solution, *card.feedback, 777])
        answer = chance.choice([chance.choice(TYPED).format(number), chance.choice(ODD)])
    else:
        answer = chance.choice(shown["deck"]["card"]["face"]["choices"])["answer"]
    return {"type": "answer", "answer": answer}


def an_action(chance, widget, ending):
    shown = screen(widget)
    deck, card = shown["deck"], shown["deck"]["card"]
    if deck["signIn"]:
        named = {"type": deck["signIn"], "name": chance.choice(NAMES)}
        if deck["signIn"] in ("name", "rename"):
            return chance.choice([named, *[{"type": "begin"}] * (deck["signIn"] == "rename")])
        return {"type": chance.choice(["begin", "begin", "begin", "sign-out"])}
    actions = [{"type": "go", "to": chance.randint(1, len(deck["standings"]) + 1)}]
    if card and not card["done"]:
        actions += [an_answer(chance, widget._cards[deck["number"] - 1], shown)] * 4
        actions += [{"type": "hint"}] * (len(card["hints"]) < card["hintCount"])
        stuck = deck["standings"][deck["number"] - 1] == "tried"
        actions += [{"type": "reveal"}] * (not deck["test"] and not deck["handIn"])
        actions += [{"type": "solution"}] * (stuck and card["face"]["form"] != "move")
    elif card and card["solution"] and deck["kind"] == "lesson":
        actions.append({"type": "restart"})
    if deck["handIn"] and chance.random() < 0.1:
        actions += [{"type": "sign-out"}, {"type": "edit-name"}]
    if deck["receipt"]:
        actions.append({"type": "clear"})
    may_restart = not deck["handIn"] or (deck["test"] and not deck["closed"])
    if may_restart and chance.random() < 0.15:
        actions.append({"type": "start-again"})
    if ending and not card and (deck["handIn"] or deck["test"]):
        actions.append({"type": "hand-in"})
    return chance.choice(actions)


def comparable(shown):
    deck = {k: v for k, v in shown["deck"].items() if k not in LOCAL}
    if deck["receipt"]:
        receipt = json.loads(deck["receipt"])
        by_chance = {"sitting": "", "id": "", "order": 0, "time": ""}
        deck["receipt"] = receipt | {"events": [decode(e | by_chance) for e in receipt["events"]]}
    return deck, [shown.get(key) or None for key in ("scene", "rewind", "spotlight", "notice")]


@pytest.mark.sweep
@pytest.mark.parametrize("game", ["draw", "spinners", "pinochle"])
@pytest.mark.parametrize(
    "settings", [None, {}, {"mode": "test"}, HANDED_IN, HANDED_IN | {"mode": "test"}], ids=str
)
def test_both_carriers_agree(visit, game, settings):
    widget = dw.Lesson(game) if settings is None else dw.Quiz(game, count=10, seed=1, **settings)
    assert_carriers_agree(visit, widget, game, 400)


@pytest.mark.parametrize("mode", ["practice", "test"])
def test_both_carriers_play_tactics_out_alike(visit, mode):
    assert_carriers_agree(visit, dw.Quiz("block/tactic", count=4, seed=1, mode=mode), mode, 120)


@pytest.mark.filterwarnings("ignore:With a tolerance")
@pytest.mark.parametrize("settings", [None, {}, {"mode": "test", "hand_in": True}], ids=str)
def test_both_carriers_agree_on_notes_and_fractions(visit, settings):
    cards = [
        dw.Note("First, $x^2$.", position=dw.deal("draw", seed=1), highlight="6-6"),
        dw.Question("?", "3/8", feedback={"5/8": "The rest."}, hints=["Eighths."], title="$x$"),
        dw.Note("Second."),
        dw.Note("Third."),
        dw.Question("?", 0.9, tolerance=94, feedback={"777.5": "Far too many."}),
        dw.Note("Last."),
    ]
    widget = dw.Lesson(cards) if settings is None else dw.Quiz(cards, **settings)
    assert_carriers_agree(visit, widget, "notes", 200)


def test_both_carriers_log_an_authors_later_moves_alike(visit):
    position = dw.position("draw", line="5-4 4-2", hands=["5-5 2-2 3-6 1-6", "5-3 5-1 4-4"])
    puzzle = dw.Puzzle(position, "Go on.", "5-5", replies=["5-3"], then=[{"accept": "3-6"}])
    assert_carriers_agree(visit, dw.Quiz([puzzle], hand_in=True), "later", 200)


def test_both_carriers_pick_variants_alike_round_notes(visit):
    items = [dw.Note("First."), "draw/new-end", dw.Note("Second."), "draw/which-fit"]
    assert_carriers_agree(visit, dw.Quiz(items, mode="test", **HANDED_IN), "variants", 120)


def assert_carriers_agree(visit, widget, seed, length):
    data = json.loads(json.dumps(widget._page().data | {"kit": {}}))
    chance, actions, expected = random.Random(seed), [], []
    for count in range(length):
        actions.append(an_action(chance, widget, ending=count > length * 5 / 8))
        fields = dict(actions[-1])
        expected.append(send(widget, fields.pop("type"), **fields))
    page = visit("about:blank")
    modules = (f"carriers/static-deck/{name}.js" for name in ("carrier", "sign-in"))
    page.add_script_tag(content=bundled(*modules, "work/store.js"))
    got = page.evaluate(REPLAY, [data, actions])
    for action, ours, theirs in zip(actions, expected, got, strict=True):
        assert comparable(json.loads(theirs)) == comparable(ours), action
