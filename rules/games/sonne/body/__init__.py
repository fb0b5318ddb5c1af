"""Wounds, limbs, dying, poison and radiation, and what time does to them."""
