"""Masking texts on their way to a cloud model, and answering assistants as they chat."""
