"""Talking to cloud memory, one adapter a provider."""
