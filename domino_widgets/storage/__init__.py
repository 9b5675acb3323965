"""Reading users' files, and writing them so that no failure costs earlier work."""
