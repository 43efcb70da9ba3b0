#!/usr/bin/env bash
# Builds the wheel, installs it outside the checkout, and runs the main job with no network.
# With --git it installs the last commit from a git URL instead.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
export PATH="$PATH:$root/.venv/bin"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp "$root/packaging/constraints.txt" .

if [ "${1:-}" = --git ]; then
  package="git+file://${root// /%20}"
else
  uv build -q --wheel --build-constraints constraints.txt --out-dir dist "$root"
  package=$(echo dist/*.whl)
fi
uv venv -q --no-project --python python3 installed
uv pip install -q --python installed/bin/python -c constraints.txt "$package"

installed/bin/python -I - "$root/THIRD_PARTY.md" <<'PYTHON'
import re
import sys
import sysconfig
from importlib.metadata import distributions
from importlib.util import find_spec
from pathlib import Path

if found := [name for name in ("torch", "transformers", "training", "scipy") if find_spec(name)]:
    sys.exit(f"The install brought {found}.")

def plain(name):
    return re.sub(r"[-_.]+", "-", name.lower()).strip("-")

credited = set(map(plain, re.findall(r"[\w.-]+", Path(sys.argv[1]).read_text("utf-8"))))
models = Path(find_spec("reticent_resources").origin).with_name("models").glob("*.onnx")
shipped = [each.name for each in (*distributions(), *models)]
if missing := [name for name in shipped if plain(name) not in credited]:
    sys.exit(f"THIRD_PARTY.md does not list {missing}.")

# Every program of this install now ends at its first attempt to reach a network.
packages = Path(sysconfig.get_path("purelib"))
(packages / "no_network.pth").write_text("import no_network\n")
(packages / "no_network.py").write_text("""
import os, sys

def refuse(event, arguments):
    connects = event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple)
    if connects or event in ("socket.getaddrinfo", "socket.gethostbyname"):
        os.write(2, b"Reticent tried to reach a network.\\n")
        os._exit(99)

sys.addaudithook(refuse)
""")
PYTHON

# Where the system allows it, native code has no network either.
offline=(unshare --map-root-user --net)
"${offline[@]}" true 2>/dev/null || offline=(env)
env -u PYTHONPATH "${offline[@]}" python3 "$root/packaging/main_job.py" installed/bin/reticent
