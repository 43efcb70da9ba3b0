"""Text to private spans and judged clauses."""
