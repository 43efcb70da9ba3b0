"""Learning the selector's estimates from the attackers, and judging whether that helps."""
