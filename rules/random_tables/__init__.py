"""Parse and roll a GM's random tables."""
