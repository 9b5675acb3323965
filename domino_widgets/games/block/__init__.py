"""Block dominoes."""
