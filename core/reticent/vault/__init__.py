"""The use cases, one a file, behind `Vault`. What they share is in `steps`."""
