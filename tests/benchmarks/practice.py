"""Questions that simulated learners need to master a game: as practice asks, and in rotation.

No learner has the model's own parameters, and only the first sort has its form.
"""

import math
import random
import statistics
from functools import partial
from itertools import cycle

import domino_widgets as dw
from domino_widgets.teaching.practice.mastery import Evidence, Mastery, guess_at
from domino_widgets.teaching.practice.schedule import next_topic

GAMES = ("draw", "block", "fives", "spinners", "pinochle", "train")
LEARNERS, MOST_QUESTIONS = 100, 1000


class Sudden:
    """Knows a rule or does not, and has a chance of seeing it at each question."""

    def __init__(self, topics, chance):
        self.chance, self.slip, head_start = chance, chance.uniform(0.02, 0.15), chance.random()
        self.skill = {topic: float(chance.random() < 0.7 * head_start) for topic in topics}
        self.rate = {topic: chance.uniform(0.08, 0.4) for topic in topics}

    def study(self, topic):
        if self.chance.random() < self.rate[topic]:
            self.skill[topic] = 1.0


class Gradual:
    """Climbs a logistic curve with each question, as in the additive factors model."""

    def __init__(self, topics, chance):
        self.slip, ability = chance.uniform(0.02, 0.1), chance.gauss(0, 0.8)
        self.logit = {topic: ability + chance.gauss(-0.5, 1.5) for topic in topics}
        self.rate = {topic: chance.uniform(0.25, 0.8) for topic in topics}

    @property
    def skill(self):
        return {topic: 1 / (1 + math.exp(-logit)) for topic, logit in self.logit.items()}

    def study(self, topic):
        self.logit[topic] += self.rate[topic]


class Forgetful(Gradual):
    """Also loses a little of every other rule at each question."""

    def study(self, topic):
        self.logit = {each: logit - 0.01 for each, logit in self.logit.items()}
        self.logit[topic] += self.rate[topic] + 0.01


def adaptive(syllabus):
    return partial(next_topic, builds_on=syllabus.builds_on)


def rotation(syllabus):
    turns = cycle(syllabus.topics)
    return lambda mastery: next(turns)


def run(sort, choose, guesses, seed):
    """Questions until the model says all is learnt, the true skill then, and until that is 0.8."""
    chance = random.Random(seed)
    learner, mastery = sort(guesses, chance), Mastery(guesses)
    # The real chance of a guess is not the one that the model assumes.
    luck = {topic: chance.uniform(0.5, 1.3) for topic in guesses}
    skill_then = truly = None
    while mastery.asked < MOST_QUESTIONS and None in (skill_then, truly):
        topic = choose(mastery)
        guess, skill = chance.choice(guesses[topic]), learner.skill[topic]
        right = chance.random() < skill * (1 - learner.slip) + (1 - skill) * guess * luck[topic]
        mastery.add(Evidence(topic, right, guess))
        learner.study(topic)
        if skill_then is None and mastery.finished_at:
            skill_then = statistics.mean(learner.skill.values())
        if truly is None and min(learner.skill.values()) >= 0.8:
            truly = mastery.asked
    skill_then = skill_then or statistics.mean(learner.skill.values())
    return mastery.finished_at or MOST_QUESTIONS, skill_then, truly or MOST_QUESTIONS


def main():
    syllabuses = [dw.Practice(game).syllabus for game in GAMES]
    games = [
        {topic: [guess_at(dw.question(topic, seed=n)) for n in range(6)] for topic in topics}
        for topics in (syllabus.topics for syllabus in syllabuses)
    ]
    print(f"Medians of {LEARNERS} simulated learners in each of {len(games)} games")
    for sort in (Sudden, Gradual, Forgetful):
        columns = []
        for chooser in (adaptive, rotation):
            runs = [
                run(sort, chooser(syllabus), guesses, f"{game} {n}")
                for game, syllabus, guesses in zip(GAMES, syllabuses, games, strict=True)
                for n in range(LEARNERS)
            ]
            shown, skill, truly = zip(*runs, strict=True)
            columns.append(
                (statistics.median(shown), statistics.mean(skill), statistics.median(truly))
            )
        (shown, skill, truly), (shown_r, skill_r, truly_r) = columns
        print(
            f"{sort.__name__}: shown as mastered after {shown:.0f} against {shown_r:.0f} in "
            f"rotation ({shown / shown_r - 1:+.0%}), with mean true skill {skill:.2f} against "
            f"{skill_r:.2f}; every rule truly known after {truly:.0f} against {truly_r:.0f} "
            f"({truly / truly_r - 1:+.0%})"
        )
