"""The pages of practice. Python always runs them, so it words them too."""

from collections.abc import Iterable
from datetime import date
from math import log

from ...authoring.syllabus import rule_titles
from ...core.phrases import Phrasebook, joined
from ...drawing.scene import Button
from ...work.card_progress import CardProgress
from ..card_screen import PracticePage, PracticeState, PracticeTally, in_element
from .mastery import LEARNT, NEARLY, Mastery, Skill, outcome

say = Phrasebook(__file__)

_EMPTY_BAR = 0.1
_LEVELS = {
    "unmet": say("Not started"),
    "learning": say("Learning"),
    "nearly": say("Nearly"),
    "learnt": say("Learnt"),
}
_MONTHS = (
    *(say("January"), say("February"), say("March"), say("April"), say("May"), say("June")),
    *(say("July"), say("August"), say("September"), say("October")),
    *(say("November"), say("December")),
)


def level_of(skill: Skill) -> str:
    if not skill.answered:
        return "unmet"
    return "learnt" if skill.learnt else "nearly" if skill.known >= NEARLY else "learning"


def practice_state(mastery: Mastery, page: PracticePage, topic: str = "") -> PracticeState:
    """`topic` is that of the card on screen."""
    titles = rule_titles(mastery.skills, mastery.own_topics)
    bars = (
        in_element(
            '<i title="', titles[each], f'" {_look(skill)}{" data-current" * (each == topic)}></i>'
        )
        for each, skill in mastery.skills.items()
    )
    tally = {"learnt": len(mastery.learnt), "total": len(mastery.skills)}
    answered = sum(skill.answered for skill in mastery.skills.values())
    return PracticeState(
        strip=joined(
            [
                "<span>",
                *bars,
                in_element("</span>", say("{learnt} of {total} learnt", **tally), ""),
            ],
            "",
        ),
        label=say("My progress: {learnt} of {total} learnt", **tally),
        page=page,
        tally=PracticeTally(learnt=len(mastery.learnt), rules=len(titles), answered=answered),
    )


def card_page(mastery: Mastery, work: CardProgress, number: int) -> PracticePage:
    buttons = []
    if hints := len(work.stage.hints):
        label = say("Another hint") if work.hints_given else say("Hint")
        buttons.append(_button(label, "hint") | {"disabled": work.hints_given >= hints})
        if outcome(work) is None and not work.hints_given:
            buttons[-1]["note"] = say("counts as a miss")
    if not work.done and work.state == "tried":
        buttons.append(_button(say("Show the solution"), "solution"))
    elif not work.done:
        # A view shows this only when it is presenting.
        buttons.append(_button(say("Reveal the answer"), "reveal"))
    if mastery.finished_at == number:
        buttons.append(_button(say("See my progress"), "progress", primary=True))
    else:
        buttons.append(
            _button(say("Next") if work.done else say("Skip"), "next", primary=work.done)
        )
    return PracticePage(detail=say("Question {number}", number=number), buttons=buttons)


def news(mastery: Mastery, work: CardProgress, number: int) -> str:
    """What a finished card has shown about its rule."""
    if not (work.done and (skill := mastery.skills.get(work.card.topic))):
        return ""
    if mastery.finished_at == number:
        return say("You have now learnt every rule!")
    if skill.learnt:
        return say("You know this rule.") if outcome(work) else ""
    if work.state == "right":
        return say("Next time, try it without a hint.") if work.helped else ""
    return say("This rule will come back soon.")


def progress_page(mastery: Mastery, *, may_hand_in: bool) -> PracticePage:
    titles = rule_titles(mastery.skills, mastery.own_topics)
    rules = (
        joined(
            [
                in_element(f"<li {_look(skill)}>", titles[topic], ""),
                in_element("<b>", _LEVELS[level_of(skill)], "</b></li>"),
            ]
        )
        for topic, skill in mastery.skills.items()
    )
    answered = sum(skill.answered for skill in mastery.skills.values())
    hand_in = _button(say("Hand in"), "hand-in") | {"disabled": not answered}
    title, advice = _standing(mastery)
    return PracticePage(
        detail=say.plural("{count} answered", "{count} answered", answered),
        title=title,
        html=_list_of_rules(advice, rules),
        buttons=[
            *[hand_in] * may_hand_in,
            _button(say("Keep practising"), "practise", primary=True),
        ],
    )


def welcome_page(mastery: Mastery) -> PracticePage:
    """What an exported page shows until its Python has loaded, and knows who has learnt what."""
    titles = rule_titles(mastery.skills, mastery.own_topics)
    rules = (in_element(f"<li {_look(s)}>", titles[t], "</li>") for t, s in mastery.skills.items())
    advice = say("These are the rules to learn. Any work that you did here will come back.")
    return PracticePage(
        detail="",
        title=say("Getting your practice ready"),
        html=_list_of_rules(advice, rules),
        buttons=[_button(say("Start"), "refresh", primary=True)],
    )


def _list_of_rules(advice: str, items: Iterable[str]) -> str:
    return joined([in_element("<p>", advice, "</p>"), '<ol class="dw-rules">', *items, "</ol>"], "")


def receipt_page(mastery: Mastery) -> PracticePage:
    advice = say("You can go on practising, and hand in again whenever you like.")
    return PracticePage(
        detail=say("Hand in"),
        title=_standing(mastery)[0],
        html=in_element("<p>", advice, "</p>"),
        buttons=[_button(say("Keep practising"), "practise")],
    )


def _standing(mastery: Mastery) -> tuple[str, str]:
    learnt, total = len(mastery.learnt), len(mastery.skills)
    title = say("Rules you have learnt: {learnt} of {total}", learnt=learnt, total=total)
    if learnt == total:
        title = say("Well done: you have learnt every rule")
    if not mastery.finished_on:
        return title, say(
            "To learn a rule, get it right a few times in a row: first try, no hints."
        )
    when = date.fromisoformat(mastery.finished_on)
    # Translators: a date, such as 3 May 2026.
    day = say("{day} {month} {year}", day=when.day, month=_MONTHS[when.month - 1], year=when.year)
    if learnt == total:
        return title, say(
            "You first knew them all on {date}. Keep practising to stay sharp.", date=day
        )
    return title, say(
        "You knew them all on {date}. A few right answers will get you back there.", date=day
    )


def _look(skill: Skill) -> str:
    # In log-odds each right answer adds about as much, and only a learnt rule looks full.
    low, now, full = (log(p / (1 - p)) for p in (_EMPTY_BAR, skill.known, LEARNT))
    share = min((now - low) / (full - low), 1) if skill.answered else 0
    return f'data-level="{level_of(skill)}" style="--to:{share:.0%}"'


def _button(label: str, action: str, *, primary: bool = False) -> Button:
    return Button(label=label, action={"type": action}, primary=primary)
