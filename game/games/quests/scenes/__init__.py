"""The screens of quests."""
