"""Attacks on a public memory, the made-up people they learn from, and the promotion gates."""
