"""Running the real page and working it as a visitor would, for tests, benchmarks and the pictures in the docs."""
