"""What every service stands on: the caller, a draft of the campaign, and committing it."""
