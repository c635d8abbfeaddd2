"""Run a reader's program, shrink an input, and match a mistake."""
