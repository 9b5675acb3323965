"""Lessons and quizzes: their cards, and each learner's sitting."""
