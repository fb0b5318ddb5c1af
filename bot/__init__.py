"""The Discord bot. Internal: its commands and settings are the interface."""
