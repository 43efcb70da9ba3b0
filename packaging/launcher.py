"""Where a frozen build starts."""

import multiprocessing
import os
import sys

from reticent_app.main import main

multiprocessing.freeze_support()
# A windowed program on Windows has no standard streams.
if sys.stdout is None or sys.stderr is None:
    sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: PTH123, SIM115
main()
