"""The screens before a vault is open."""
