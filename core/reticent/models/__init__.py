"""The networks that Reticent runs, each behind a small interface."""
