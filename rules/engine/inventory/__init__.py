"""Carried things and money, in any game."""
