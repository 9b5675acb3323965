"""An action in, a screen out: what a board does, with no widget in it."""
