"""The options that every game reads as its length."""

SHORT = "short"
VISIT = "visit"  # goes with a short game: fewer turns for more players, so that it is over in four minutes
