"""Training the audit's attackers."""
