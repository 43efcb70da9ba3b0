"""The network that finds facts in a message, writes them and checks them."""
