"""Spans to facts, routes, ladders and proposals, and the gate. No I/O."""
