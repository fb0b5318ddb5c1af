"""Items and money, in any game."""
