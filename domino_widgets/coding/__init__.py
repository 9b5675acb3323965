"""Exercises: a student writes a rule as a function, and it is tried on many cases."""
