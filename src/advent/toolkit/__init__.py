"""The algorithms and the input checks that puzzles share."""
