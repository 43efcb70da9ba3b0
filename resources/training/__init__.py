"""What makes the shipped models. `python -m training` runs all of it."""
