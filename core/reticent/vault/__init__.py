"""`Vault` and its use cases, one a file. The steps that they share are in `memory`."""
