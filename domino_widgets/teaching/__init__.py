"""Puzzles, questions, and the lessons and quizzes made of them."""
