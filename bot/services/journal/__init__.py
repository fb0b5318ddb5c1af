"""Reading the journal, correcting it, and wording its posts."""
