"""Odds are worked out in a process of their own, so that no question can stall the bot."""
