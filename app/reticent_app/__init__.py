"""The Reticent window."""
