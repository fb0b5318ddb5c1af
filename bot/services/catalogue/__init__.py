"""The catalogue of a campaign, and its shops."""
