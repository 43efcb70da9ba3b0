"""The steps that change what a vault holds, which its use cases and services share."""
