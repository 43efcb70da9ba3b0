"""Save the attackers of `reticent audit`, so that a sync need not train them.

cd resources && python -m training.selector.attackers
"""

from pathlib import Path

from reticent.vault.audit.training import save_lessons

if __name__ == "__main__":
    save_lessons(Path(__file__).parents[2] / "reticent_resources" / "audit")
