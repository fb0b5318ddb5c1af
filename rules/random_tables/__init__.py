"""A GM's random tables: read from what people bring, and rolled."""
