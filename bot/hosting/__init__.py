"""What the process needs from its host: a settings file, a database, Discord, a log and a monitor."""
