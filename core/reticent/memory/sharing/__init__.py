"""Approved text: the gate before it, its publications, and its way out."""
