"""Saving sheets to a campaign, at once or after a GM's approval."""
