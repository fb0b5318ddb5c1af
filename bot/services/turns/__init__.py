"""Fights, their deadlines, and game time."""
