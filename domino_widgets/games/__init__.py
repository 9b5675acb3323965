"""The built-in games. Each folder is one, and imports nothing but `gamekit`."""
