"""A GM's own game, played from one YAML file. docs/own-games.md has the format."""
