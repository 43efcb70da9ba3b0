"""From conversations to stored facts."""
