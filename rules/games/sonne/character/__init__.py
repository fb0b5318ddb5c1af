"""The sheet, and every number that follows from it."""
