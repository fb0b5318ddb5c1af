"""PNG pictures. They hold only numbers, so they need no font of ours and no translation."""
