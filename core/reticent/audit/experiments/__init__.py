"""The experiments behind `reticent bench`."""
