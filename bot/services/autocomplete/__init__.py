"""What Discord offers while an option is being typed."""
