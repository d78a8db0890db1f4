"""The puzzles: the trail's, and one for every day."""
