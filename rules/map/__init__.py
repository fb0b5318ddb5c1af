"""The geometry of a battle map. It knows cells and terrain, and no characters."""
