"""Making each endpoint hold exactly the approved items, and showing that it does."""
