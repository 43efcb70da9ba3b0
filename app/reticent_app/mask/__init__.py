"""Masking text for a chat in a browser, and restoring the reply."""
