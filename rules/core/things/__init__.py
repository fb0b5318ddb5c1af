"""What characters carry, and the catalogue that describes it."""
