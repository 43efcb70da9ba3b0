"""Steps that several use cases share. Each works inside the transaction that it is given."""
