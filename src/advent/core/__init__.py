"""Find a puzzle, read an input, then solve, verify or time it."""
