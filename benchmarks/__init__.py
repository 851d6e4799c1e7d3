"""Benchmarks. Each module has a `main()`, and runs as `python -m benchmarks.NAME`."""
