"""Keeping facts and approved texts findable by meaning."""
