"""Reading and correcting the journal, and rendering its posts."""
