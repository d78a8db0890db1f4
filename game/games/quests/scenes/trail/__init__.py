"""The map that a child walks along, and the calendar of puzzles."""
