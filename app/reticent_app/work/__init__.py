"""Everything that keeps slow work off the UI thread."""
