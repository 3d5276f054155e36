"""`python -m sixfold` runs the `sixfold` command."""

from sixfold.cli import main

raise SystemExit(main())
