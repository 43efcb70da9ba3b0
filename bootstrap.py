"""Sets up `.venv` on first use, then runs Reticent or its tests. It needs only Python.

python3 bootstrap.py [ARGUMENTS]     runs `reticent ARGUMENTS`
python3 bootstrap.py test [OPTIONS]  runs the tests
python3 bootstrap.py setup           only installs, with the development tools
"""

# An older Python must get as far as being told so.
from __future__ import annotations

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
OLDEST_PYTHON = (3, 11)


def install(extras: str) -> None:
    """Does nothing when the same requirements were installed before."""
    wanted = hashlib.sha256(CONSTRAINTS.read_bytes() + (ROOT / "pyproject.toml").read_bytes())
    stamp = ENVIRONMENT / f"installed-{wanted.hexdigest()[:12]}"
    if stamp.exists() and extras in stamp.read_text():
        return
    print("Installing Reticent's dependencies into .venv ...", file=sys.stderr)
    python = str(PROGRAMS / "python")
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    subprocess.run([python, "-m", "pip", "install", "-q", "-c", CONSTRAINTS, "uv"], check=True)
    uv = [python, "-m", "uv", "pip", "install", "-q", "--python", python]
    subprocess.run(
        [*uv, "-c", "packaging/constraints.txt", "-e", f".{extras}"], check=True, cwd=ROOT
    )
    stamp.write_text(extras)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Reticent needs Python 3.11 or newer.")
    job = arguments[0] if arguments else ""
    try:
        install("[dev]" if job in ("test", "setup") else "")
    except subprocess.CalledProcessError:
        sys.exit("Installing failed; the lines above say why.")
    if job == "setup":
        return 0
    if job == "test":
        pytest = [str(PROGRAMS / "python"), "-m", "pytest", "-q", "-n", "2", "--dist", "loadfile"]
        return subprocess.call([*pytest, *arguments[1:]], cwd=ROOT)
    return subprocess.call([PROGRAMS / "reticent", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
