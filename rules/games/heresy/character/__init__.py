"""The sheet, and the numbers that follow from it."""
