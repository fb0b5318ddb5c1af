"""A whole campaign, to and from a file."""
