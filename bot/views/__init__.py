"""Stored records as cards, for a language and a viewer."""
