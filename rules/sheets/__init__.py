"""Read, edit and write character sheets."""
