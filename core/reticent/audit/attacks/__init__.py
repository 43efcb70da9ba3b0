"""Attacks on a public memory, and the made-up people that they learn from."""
