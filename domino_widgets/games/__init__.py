"""One package a game: its rules, its reasons for refusing a move, and its view."""
