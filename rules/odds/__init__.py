"""The odds of notation and of orders. Results are plain data, so the work can go to another process."""
