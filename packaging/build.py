"""Builds the frozen app for this system into dist/. It needs uv: python -m pip install uv"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGING, BUILD, DIST = ROOT / "packaging", ROOT / "build", ROOT / "dist"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT)


def freeze() -> Path:
    """From an environment of its own, so that no development tool ends up inside."""
    environment = BUILD / "environment"
    python = environment / ("Scripts" if os.name == "nt" else "bin") / "python"
    uv = sys.executable, "-m", "uv"
    run(*uv, "venv", "-q", "--clear", "--python", sys.executable, environment)
    pinned = "-c", "packaging/constraints.txt", "-r", "packaging/freezing.txt"
    install = "pip", "install", "-q", "--python", environment, "--reinstall-package=reticent"
    run(*uv, *install, *pinned, ".")
    places = "--workpath", BUILD, "--distpath", DIST
    run(python, "-m", "PyInstaller", "--noconfirm", *places, PACKAGING / "reticent.spec")
    return DIST / ("Reticent.app" if sys.platform == "darwin" else "reticent")


def pack(app: Path) -> Path:
    name = f"reticent-{platform.system()}-{platform.machine()}".lower()
    notices = [ROOT / "LICENSE", ROOT / "THIRD_PARTY.md"]
    if sys.platform == "darwin":
        # A file added inside the bundle would break its signature.
        image, disk = BUILD / "image", DIST / f"{name}.dmg"
        shutil.rmtree(image, ignore_errors=True)
        shutil.copytree(app, image / app.name, symlinks=True)
        copy_into(image, notices)
        run("hdiutil", "create", "-ov", "-volname", "Reticent", "-srcfolder", image, disk)
        return disk
    copy_into(app, notices)
    if sys.platform == "linux":
        icon = ROOT / "resources" / "reticent_resources" / "icons" / "reticent.svg"
        copy_into(app, [icon, *(PACKAGING / "linux").iterdir()])
    kind = "zip" if os.name == "nt" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, app.name))


def copy_into(folder: Path, files: list[Path]) -> None:
    for file in files:
        shutil.copy(file, folder)


if __name__ == "__main__":
    print(pack(freeze()))
