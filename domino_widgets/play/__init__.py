"""Deals, matches and records of any game."""
