"""One question, answered for the person and as a cloud assistant would see it."""
