"""Rolls and speech inside people's posts."""
