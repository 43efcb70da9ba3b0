"""Reticent keeps AI memory in a local vault and gives the cloud only what was approved."""
