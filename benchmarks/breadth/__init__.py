"""The CPU time of everything that users call, through the real process."""
