"""What makes the shipped models, one folder a model."""
