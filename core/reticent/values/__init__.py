"""Plain values that all parts share."""
