"""What the cloud knows, and what an attacker could make of it."""
