"""Turns phrases into text and cards, in a language and for a viewer."""
