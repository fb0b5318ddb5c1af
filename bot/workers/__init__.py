"""Worker processes for heavy jobs: odds, simulations, imports and pictures."""
