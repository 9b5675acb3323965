"""Reading a class list, and finding a typed name on it."""
