"""/map: laying out a map, and placing characters on it."""
