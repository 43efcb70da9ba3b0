"""Erasing facts for good, and withholding those that a chat asked to forget."""
