"""Putting sheets into a campaign: at once, or when a GM has approved."""
