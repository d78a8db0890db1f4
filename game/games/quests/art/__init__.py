"""Goals, the trail's map, and the pieces that stand on it."""
