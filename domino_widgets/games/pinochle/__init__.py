"""Domino Pinochle."""
