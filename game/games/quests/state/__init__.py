"""The rules of a quest."""
