"""Training the writer."""
