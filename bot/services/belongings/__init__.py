"""What characters carry, and the party's pile."""
