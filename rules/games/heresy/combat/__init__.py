"""Attacks, reactions and the rest of a turn."""
