"""The list of games, and deals, matches and records of any of them."""
