"""`python -m tavla` is the `tavla` command."""

from tavla.cli import main

raise SystemExit(main())
