"""Quests: Cascadia Junior's pieces with a goal. The trail, the day's puzzle and the game together."""
