"""The frame around the screens of an open vault."""
