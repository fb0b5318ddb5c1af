"""Parse dice notation into a tree."""
