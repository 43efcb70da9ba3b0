"""Distilling the embedder, which `python -m training.tagger` does with the vocabulary."""
