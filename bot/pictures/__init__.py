"""WebP pictures. They hold no sentences, so they need no translation."""
