"""The same table in a browser, on loopback."""
