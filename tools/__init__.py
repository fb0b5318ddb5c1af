"""Scripts that maintain the docs."""
