"""Read sheets that were typed or pasted as plain lines."""
