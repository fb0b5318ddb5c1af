"""Actions of characters and GMs, and the questions that they raise."""
