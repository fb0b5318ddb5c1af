"""Sheet files: reading what people bring, and writing it back. Internal."""
