"""Bots against each other, many times over."""
