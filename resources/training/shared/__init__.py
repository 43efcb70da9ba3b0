"""The pretrained encoder, and what else the networks' training has in common."""
