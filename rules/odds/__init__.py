"""The odds of dice notation and of orders. Results are plain data, so a worker process can return them."""
