"""Makes the fixtures of a release: see `__main__.py`."""
