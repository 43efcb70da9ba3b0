"""Bringing chats in."""
