"""The types that every game is built from. Not a public API."""
