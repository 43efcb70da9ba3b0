"""Finding facts by words and by meaning."""
