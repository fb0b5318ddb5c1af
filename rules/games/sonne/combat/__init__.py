"""Attacks, criticals, movement and the turns of a fight."""
