"""The sheet and its weapons."""
