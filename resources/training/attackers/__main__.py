"""Save the attackers of `reticent audit`, so that a sync need not train them.

cd resources && python -m training.attackers
"""

from pathlib import Path

from reticent.audit.shipped_attackers import save_weights

if __name__ == "__main__":
    save_weights(Path(__file__).parents[2] / "reticent_resources" / "audit")
