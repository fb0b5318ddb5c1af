"""What players may not see: hidden characters and spoilers."""
