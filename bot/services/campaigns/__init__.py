"""Founding, setting up and erasing a campaign."""
