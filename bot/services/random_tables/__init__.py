"""/table: a campaign's random tables."""
