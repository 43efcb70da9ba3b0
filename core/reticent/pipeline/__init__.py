"""The one way from a message to scored proposals. It is given its models, and touches no database.

reading     detect, screen out what may not be kept, extract
proposing   route, draft a ladder, pass each rung through the gate, select
in_memory   both at once, for text that no vault holds
"""
