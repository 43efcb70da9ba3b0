"""The list and the detail of items, shared by Review and Memories."""
