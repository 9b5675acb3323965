"""Setting a position up by hand."""
