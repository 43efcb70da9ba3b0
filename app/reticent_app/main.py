"""The `reticent` command: the core's commands, and the window when none is given."""

import os
import sys

_DISPLAYS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main() -> None:
    # The commands take longer to import than the window takes to show.
    if (arguments := sys.argv[1:]) in ([], ["--demo"]):
        sys.exit(_open_window(demo=bool(arguments)))
    from reticent_app.commands import run_command

    sys.exit(run_command())


def _open_window(demo: bool) -> int | str:
    """The exit status, or why there can be no window. Qt itself would abort."""
    if sys.platform == "linux" and not any(map(os.environ.get, _DISPLAYS)):
        return "There is no display for the window. For the commands, run reticent --help."
    try:
        from reticent_app.launch import run
    except ImportError as error:
        return f"The window needs a library that is missing: {error}. See docs/install.md."
    return run(demo)


if __name__ == "__main__":
    main()
