"""Finding handed-in work in whatever a school sends."""
