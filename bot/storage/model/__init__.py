"""The stored records, as immutable values."""
