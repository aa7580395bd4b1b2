"""Benchmarks. Each module here with a `main(argv)` is one, and returns 1 if it misses its target."""
