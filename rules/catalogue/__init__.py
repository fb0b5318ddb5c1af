"""A campaign's things, creatures and kits: reading them, putting them on sheets, and shops."""
