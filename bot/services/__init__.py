"""Authorise, load, run the rule, save. Services are synchronous, and know nothing of Discord."""
