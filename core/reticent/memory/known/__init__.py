"""The private values that a vault knows, or knows only by their fingerprints."""
