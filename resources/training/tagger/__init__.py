"""Training the tagger. Its text is in corpus/."""
