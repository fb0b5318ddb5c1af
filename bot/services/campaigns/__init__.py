"""Creating, setting up and erasing a campaign."""
