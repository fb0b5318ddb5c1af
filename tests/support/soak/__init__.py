"""Faults in the middle of play, and an audit of what is left against what was asked and posted."""
