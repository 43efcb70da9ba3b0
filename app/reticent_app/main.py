"""The `reticent` command: the core's commands, and the window when none is given."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reticent.pipeline.models import Models

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main(models: "Models | None" = None) -> None:
    # The commands take longer to import than the window takes to show.
    if (arguments := sys.argv[1:]) in ([], ["--demo"]):
        sys.exit(_open_window(bool(arguments), models))
    from reticent_app.commands import run_command

    sys.exit(run_command(models))


def _open_window(demo: bool, models: "Models | None") -> int | str:
    """The exit status, or why there can be no window. Qt itself would abort."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        return "There is no display for the window. For the commands, run reticent --help."
    try:
        from reticent_app.launch import run
    except ImportError as error:
        return f"The window needs a library that is missing: {error}. See docs/install.md."
    return run(demo, models)


if __name__ == "__main__":
    main()
