"""Making and advancing a character by taps, from the pages that a game declares."""
