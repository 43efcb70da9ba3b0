"""What happened, what was sent, and what each client did."""
