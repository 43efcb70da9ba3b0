"""Aliases that stand for private values, and putting the values back."""
