"""The policy, endpoints, assistants, keys and preferences."""
