"""Building blocks that know nothing about vaults."""
