"""Bringing stored facts in line with the policy."""
