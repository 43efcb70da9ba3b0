"""Training the picker, which starts as a copy of the tagger."""
