"""The `reticent` command: the core's commands, and the window when none is given."""

import sys


def main() -> None:
    # The commands take longer to import than the window takes to show.
    if (arguments := sys.argv[1:]) in ([], ["--demo"]):
        from reticent_app.launch import run

        sys.exit(run(demo=bool(arguments)))
    from reticent_app.commands import run_command

    sys.exit(run_command())


if __name__ == "__main__":
    main()
