"""Text in and out: phrases, the names of terms, Markdown, YAML and encodings."""
