"""Pages that need no kernel, and the formats of other teaching tools."""
