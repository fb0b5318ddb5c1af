"""Health, first aid and recovery."""
