"""Sheets, and who may change them."""
