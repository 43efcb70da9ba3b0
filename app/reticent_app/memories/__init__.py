"""All that the vault holds."""
