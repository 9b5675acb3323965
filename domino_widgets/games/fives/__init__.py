"""All Fives."""
