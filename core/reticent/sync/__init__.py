"""Talking to cloud memory, one adapter an endpoint."""
