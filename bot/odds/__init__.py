"""Odds and fight simulations, which run in worker processes."""
