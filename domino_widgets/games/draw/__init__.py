"""Draw dominoes."""
