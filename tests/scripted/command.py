"""The `reticent` command with the stand-ins, for the tests that start it as a program."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[0] = str(Path(__file__).parents[2])
    from reticent_app.main import main
    from tests.scripted import scripted_models

    main(scripted_models())
