"""/sheet build and plain /sheet level: a private message that makes or advances a character."""
