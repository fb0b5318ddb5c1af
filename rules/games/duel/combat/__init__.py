"""Declaring a round, and resolving it."""
