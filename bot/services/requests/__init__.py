"""Asking the party for a roll."""
