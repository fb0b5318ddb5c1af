"""The games' rules: pure and synchronous. Only `rules.dice.roll` is a public API."""
