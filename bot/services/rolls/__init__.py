"""Dice, checks, macros and odds."""
