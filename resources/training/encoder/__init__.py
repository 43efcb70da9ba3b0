"""The sentence encoder, which is the pretrained model whole and needs no training."""
