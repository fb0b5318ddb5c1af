"""Help pages, rule topics and autocomplete."""
