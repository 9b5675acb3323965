"""`python -m domino_widgets` is the `domino-widgets` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())
