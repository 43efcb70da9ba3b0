"""The command line. Commands import the vault when they run, so that `--help` is quick."""
