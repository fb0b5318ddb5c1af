"""A map as it is stored, and what a party has explored of it."""
