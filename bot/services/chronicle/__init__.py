"""/campaign story: a channel as HTML to read offline or print."""
