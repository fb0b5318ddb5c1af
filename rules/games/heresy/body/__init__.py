"""Wounds, fatigue, death and healing."""
