"""The rules that every game shares: orders, questions, fights and game time."""
