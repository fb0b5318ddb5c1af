"""The built-in games, and the runtime of games that GMs upload."""
