"""What is said and written about quests."""
