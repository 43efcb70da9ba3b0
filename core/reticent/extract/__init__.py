"""A message in its conversation to facts. Nothing here touches a database."""
