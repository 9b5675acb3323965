"""Tiles, moves, notation and what every round has in common."""
