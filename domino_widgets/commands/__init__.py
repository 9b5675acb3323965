"""The subcommands of `domino-widgets`. Each adds its own parser."""
