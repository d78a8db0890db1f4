"""The solver of puzzles, and computer players for the game together."""
