"""The audit of what is shared, the hold before a sync, and the experiments."""
